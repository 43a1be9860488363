#include "calibration/window_learning.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/text.hpp"
#include "calibration/profile_names.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "play/detect.hpp"
#include "profiles/library.hpp"
#include "profiles/save.hpp"
#include "vision/classifier.hpp"
#include "vision/figure.hpp"

namespace gridpilot {
namespace {

Error failure_error(const LearningFailure& failure, bool kept, const cv::Mat& window) {
    std::string picture;
    try {
        const std::filesystem::path file = config_dir() / "learning-failed.png";
        std::error_code ignored;
        std::filesystem::create_directories(file.parent_path(), ignored);
        if (!window.empty()) {
            save_png(file, window);
            picture = fmt::format(" (what it saw is in {})", printable(to_text(file)));
        }
    } catch (const Error&) {
        picture = " (what it saw could not be saved)";
    }
    const char* outcome = kept ? "but the profile keeps what was proved" : "so no profile was written";
    if (failure.error) {
        return {failure.error->code(), fmt::format("Learning stopped at {}, {}{}: {}", failure.step, outcome,
                                                   picture, failure.error->what())};
    }
    return {ExitCode::no_board, fmt::format("Learning stopped at {}, because {}, {}{}; {}.", failure.step,
                                            failure.cause, outcome, picture, failure.advice)};
}

/// Whether the profile knows the commonest kind of cell, and takes none for another.
bool agrees_with(const Profile& profile, std::span<const Example> examples) {
    const Classifier classifier(profile);
    bool knows_first = false;
    for (const Example& example : examples) {
        const Look look{.cell = example.kind, .tile = example.tile};
        const Cell read = classifier.classify(features_of(sample_look(look, profile.inset))).cell;
        if (read != Cell::unknown && read != example.kind) return false;
        knows_first |= read == examples.front().kind;
    }
    return knows_first;
}

bool does_the_same(const Step& a, const Step& b) {
    const auto* first = std::get_if<ClickStep>(&a);
    const auto* second = std::get_if<ClickStep>(&b);
    return a == b || (first != nullptr && second != nullptr && first->label && first->label == second->label);
}

/// Whether a game would be played otherwise by what has just been learnt.
bool outdates(const Profile& learnt, const Profile& saved) {
    const auto lacks_size = [&](const StandardSize& size) {
        return std::ranges::count(saved.minesweeper.sizes, size.board, &StandardSize::board) == 0;
    };
    const Controls& controls = learnt.controls;
    return (!controls.restart.empty() &&
            !std::ranges::equal(controls.restart, saved.controls.restart, does_the_same)) ||
           (!controls.message.empty() && controls.message != saved.controls.message) ||
           controls.click_hold > saved.controls.click_hold ||
           (learnt.minesweeper.end_card && !saved.minesweeper.end_card) ||
           learnt.minesweeper.shift_flags != saved.minesweeper.shift_flags ||
           std::ranges::any_of(learnt.minesweeper.sizes, lacks_size);
}

Draft draft_for(const WindowInfo& window, const Learnt& learnt, const cv::Mat& pixels,
                const SearchHints& hints) {
    const Game game = learnt.settings.game;
    const std::string name = free_name_for(window, [&](const Profile& namesake) {
        if (namesake.game != game) return false;
        if (learnt.examples.empty()) return detect_with(namesake, pixels, hints).has_value();
        // A program is the same on every level, however it draws them. A page's title proves nothing.
        return (!is_browser(window) || agrees_with(namesake, learnt.examples)) &&
               !find_contradiction(namesake, learnt.examples);
    });
    return {game, user_profiles_dir() / path_from(name)};
}

/// A lesson takes minutes, so a folder that cannot be written is found out first.
void require_writable(std::filesystem::path folder) {
    std::error_code failure;
    while (!std::filesystem::exists(folder, failure) && folder.has_relative_path())
        folder = folder.parent_path();
    const std::filesystem::path trial = draft_beside(folder / "profile");
    if (std::filesystem::create_directory(trial, failure)) std::filesystem::remove(trial, failure);
    if (!failure) return;
    throw Error(ExitCode::bad_input,
                fmt::format("No profile could be saved in {} ({}); make that folder writable.",
                            printable(to_text(folder)), failure.message()));
}

}  // namespace

Lesson learn_window(LiveWindow& live, const WindowInfo& window, Game game, LearnOptions options,
                    std::optional<Draft> draft) {
    require_writable(draft ? draft->folder() : user_profiles_dir());
    const std::optional<Rect>& region = options.hints.region;
    if (live.is_whole_screen() && !region) {
        throw Error(ExitCode::bad_input,
                    "A whole screen is shared, and learning would click anywhere on it; say where the board "
                    "is with --region.");
    }
    PlayLog no_log;
    Session session = live.session(no_log);
    session.watch_only(std::nullopt);
    options.in_browser = is_browser(window);
    session.grab();
    // Keys go to the window that is under the pointer.
    if (live.is_whole_screen())
        session.send(Hover{{region->x + region->width / 2, region->y + region->height / 2}});
    Learnt learnt = learner_of(game).play(session, options);
    std::optional<Error> failure;
    if (learnt.failure) failure = failure_error(*learnt.failure, learnt.has_looks(), session.frame().pixels);
    if (failure && !learnt.has_looks()) throw Error(*failure);

    learnt.settings.game = game;
    learnt.settings.description = fmt::format("Learnt by playing {}", printable(window.title));
    if (region) {
        learnt.settings.region = {{1.0 * region->x, 1.0 * region->y},
                                  {1.0 * region->width, 1.0 * region->height},
                                  options.hints.board};
    }
    // Looks that are no tiles were learnt from nothing, so they take the place of a namesake's.
    const bool replaces = (!draft || options.plays_on) && learnt.examples.empty() && !failure;
    if (!draft) draft = draft_for(window, learnt, session.frame().pixels, options.hints);
    if (!draft->is_new() && replaces) draft->start_again();
    if (!draft->is_new() && !learnt.examples.empty() && outdates(learnt.settings, draft->profile()))
        draft->revise(learnt.settings);
    draft->adopt(learnt.settings);
    if (!learnt.examples.empty()) draft->learn(std::move(learnt.examples));
    draft->save();
    return {*std::move(draft), learnt.board, learnt.game, failure};
}

}  // namespace gridpilot
