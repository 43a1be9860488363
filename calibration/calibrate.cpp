#include "calibration/calibrate.hpp"

#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "calibration/restart_search.hpp"

namespace gridpilot {
namespace {

/// What the flags and the pictures' sizes say of a game that is not played.
Profile user_overrides(Game game, const LearnOptions& options, std::span<const Screenshot> shots) {
    const Geometry& geometry = shots.front().geometry;
    Profile profile{.description = "Calibrated from screenshots", .game = game};
    profile.controls.restart = restart_steps(options.restart, geometry);
    if (const auto apply_flags = learner_of(game).apply_flags)
        apply_flags(options.flags, geometry.cells(), profile);
    // A game whose cells change size draws its marks anew at each, and not quite to scale.
    constexpr double redrawn_marks = 1.25;
    for (const Screenshot& shot : shots) {
        if (std::abs(shot.geometry.pitch().x - geometry.pitch().x) > 1)
            profile.tolerance.shape = redrawn_marks;
    }
    return profile;
}

}  // namespace

void learn_from_screenshots(Draft& draft, std::span<const std::filesystem::path> files,
                            const LearnOptions& options, const std::optional<std::string>& labels_file,
                            const LabelPrompt& prompt) {
    const std::vector<Screenshot> shots = load_screenshots(files, draft.profile(), options.hints);
    draft.adopt(user_overrides(draft.profile().game, options, shots));

    std::vector<Example> examples = examples_in(shots);
    Draft with_labelled = draft;
    with_labelled.learn(examples);
    Questionnaire questionnaire(shots, with_labelled.profile());
    ask_for_labels(questionnaire, draft.folder(), labels_file, prompt);
    for (Example& example : questionnaire.labelled()) examples.push_back(std::move(example));
    draft.learn(std::move(examples));
    if (draft.profile().looks.empty())
        throw Error(ExitCode::bad_input,
                    "Every cell is labelled `~`, so there is nothing to learn; label some.");

    for (const Screenshot& shot : shots) {
        if (const auto doubt = find_misreading(draft.profile(), shot, options.hints))
            spdlog::warn("{}", *doubt);
    }
}

}  // namespace gridpilot
