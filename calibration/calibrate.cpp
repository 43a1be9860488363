#include "calibration/calibrate.hpp"

#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "calibration/profile_names.hpp"
#include "calibration/restart_search.hpp"
#include "platform/watchdog.hpp"
#include "play/live_window.hpp"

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
    for (Example& example : questionnaire.answered()) examples.push_back(std::move(example));
    draft.learn(std::move(examples));
    if (draft.profile().looks.empty())
        throw Error(ExitCode::bad_input,
                    "Every cell is labelled `~`, so there is nothing to learn; label some.");

    for (const Screenshot& shot : shots) {
        if (const auto doubt = find_misreading(draft.profile(), shot, options.hints))
            spdlog::warn("{}", *doubt);
    }
}

void learn_from_window(Draft& draft, const Backend& backend, const WindowInfo& window, LearnOptions options) {
    backend.desktop->bring_forward(window.id);
    LiveWindow live(backend, window.id);
    // Anew, since the desktop may have waited for the user's consent to input.
    set_time_limit(steady_clock().now() + options.time_limit);
    PlayLog no_log;
    Session session = live.session(no_log);
    options.in_browser = is_browser(window);
    Learnt learnt = learner_of(draft.profile().game).play(session, options);
    learnt.settings.description = fmt::format("Learnt by playing {}", printable(window.title));
    draft.adopt(learnt.settings);
    if (draft.profile().controls.restart.empty() && learnt.settings.controls.restart.empty())
        spdlog::warn(
            "No way to start a new game was found; run this again with --restart KEY or --restart X,Y.");
    if (learnt.examples.empty()) return;

    draft.learn(std::move(learnt.examples));
    const cv::Mat last = backend.snapshot(window.id);
    if (!last.empty() && !detect_with(draft.profile(), last, {}))
        spdlog::warn("The profile does not find this board by itself; `play` may need --region and --board.");
}

}  // namespace gridpilot
