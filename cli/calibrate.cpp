#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <cmath>
#include <memory>

#include "board/limits.hpp"
#include "board/text.hpp"
#include "calibration/board_search.hpp"
#include "calibration/draft.hpp"
#include "calibration/user_overrides.hpp"
#include "capture/window_capture.hpp"
#include "cli/calibrate_labels.hpp"
#include "cli/calibrate_window.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "cli/window_search.hpp"
#include "games/minesweeper/learn/learner.hpp"
#include "games/snake/learn/learner.hpp"
#include "input/guard.hpp"
#include "platform/files.hpp"
#include "play/live_window.hpp"
#include "profiles/library.hpp"

namespace gridpilot::cli {
namespace {

constexpr double default_learning_seconds = 120;

struct CalibrateFlags {
    Game game = Game::minesweeper;
    std::vector<std::string> images;
    std::optional<std::string> name;
    std::optional<std::string> out;
    std::optional<std::string> labels;
    SearchFlags search;
    std::optional<int> mines;
    std::optional<std::string> restart;
    std::optional<double> timeout;
};

void check_calibrate_flags(const CalibrateFlags& flags) {
    const auto refuse_if = [](bool wrong, const std::string& sentence) {
        if (wrong) throw Error(ExitCode::bad_input, sentence);
    };
    refuse_if(flags.name ? flags.out || flags.search.profile : flags.out && flags.search.profile,
              "--name, --out and --profile each say which profile to write; give only one.");
    refuse_if(flags.name && !is_profile_name(*flags.name),
              fmt::format("`{}` cannot be a profile's name; use letters, digits and dashes, or give a folder "
                          "with --out.",
                          printable(flags.name.value_or(""))));
    refuse_if(!flags.images.empty() && flags.search.window,
              "--window learns by playing, and images are learnt as they are; give one or the other.");
    refuse_if(flags.images.empty() && flags.labels, "--labels belongs to screenshots; name the images too.");
    refuse_if(flags.restart && !parse_key(*flags.restart) && !parse_pixel(*flags.restart),
              fmt::format("--restart takes a key such as F2 or Ctrl+N, or a button's pixel X,Y, not `{}`.",
                          printable(flags.restart.value_or(""))));
}

Draft open_draft(const CalibrateFlags& flags, const std::string& default_name) {
    if (flags.search.profile) {
        const Profile profile = find_profile(*flags.search.profile);
        if (!profile.folder.empty()) return {flags.game, profile.folder};
        return {flags.game, user_profiles_dir() / path_from(profile.name), profile.name};
    }
    if (!flags.out) return {flags.game, user_profiles_dir() / path_from(flags.name.value_or(default_name))};
    const std::filesystem::path folder = std::filesystem::absolute(path_from(*flags.out)).lexically_normal();
    return {flags.game, folder.has_filename() ? folder : folder.parent_path()};
}

/// What the flags and the pictures' sizes say of a game that is not played.
Profile user_overrides(const CalibrateFlags& flags, std::span<const Screenshot> shots) {
    const Geometry& geometry = shots.front().geometry;
    Profile told;
    told.game = flags.game;
    told.description = "Calibrated from screenshots";
    told.controls.restart = restart_steps(flags.restart, geometry);
    if (flags.mines) told.minesweeper.sizes = {{geometry.cells(), *flags.mines}};
    // A game whose cells change size draws its marks anew at each, and not quite to scale.
    constexpr double redrawn_marks = 1.25;
    for (const Screenshot& shot : shots) {
        if (std::abs(shot.geometry.pitch().x - geometry.pitch().x) > 1) told.tolerance.shape = redrawn_marks;
    }
    return told;
}

Draft learn_from_screenshots(const CalibrateFlags& flags) {
    Draft draft = open_draft(flags, fmt::format("my-{}", name_of(flags.game)));
    std::vector<std::filesystem::path> files;
    for (const std::string& image : flags.images) files.push_back(path_from(image));
    const std::vector<Screenshot> shots = load_screenshots(files, draft.profile(), flags.search.hints);
    check_mine_count(flags.mines, shots.front().geometry.cells());
    draft.adopt(user_overrides(flags, shots));

    std::vector<Example> examples = examples_in(shots);
    Draft with_labelled = draft;
    with_labelled.learn(examples);
    Questionnaire questionnaire(shots, with_labelled.profile());
    ask_for_labels(questionnaire, draft.folder(), flags.labels);
    for (Example& example : questionnaire.answered()) examples.push_back(std::move(example));
    draft.learn(std::move(examples));

    if (draft.profile().looks.empty()) {
        throw Error(ExitCode::bad_input,
                    "Every cell is labelled `~`, so there is nothing to learn; label some.");
    }
    for (const Screenshot& shot : shots) {
        if (const auto doubt = find_misreading(draft.profile(), shot, flags.search.hints))
            spdlog::warn("{}", *doubt);
    }
    return draft;
}

/// Two games may share a title, so a profile of that name is added to only if it is this game's.
std::string free_name_for(const WindowInfo& window, const cv::Mat& pixels, const SearchHints& hints) {
    const std::string plain = profile_name_for(window);
    const std::vector<Profile> own = all_profiles(false);
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? plain : fmt::format("{}-{}", plain, number);
        std::error_code ignored;
        if (!std::filesystem::exists(user_profiles_dir() / name, ignored)) return name;
        const auto namesake = std::ranges::find(own, name, &Profile::name);
        if (namesake != own.end() && !pixels.empty() && detect_with(*namesake, pixels, hints)) return name;
    }
}

Draft learn_from_window(const CalibrateFlags& flags) {
    const std::unique_ptr<Desktop> desktop = connect_desktop();
    const WindowInfo window = window_to_learn(*desktop, flags.search.window);
    const SearchHints& hints = flags.search.hints;
    Draft draft = open_draft(flags, free_name_for(window, snapshot_of(*desktop, window.id), hints));

    spdlog::info("Learning {} by playing it; Escape or the mouse stops it.", describe(window));
    desktop->bring_forward(window.id);
    const auto source = capture_window(*desktop, window.id);
    const auto sink = guarded_input(*desktop, window.id);
    LiveWindow live(*desktop, window.id);
    PlayLog log;
    const Stage stage{*source, *sink, steady_clock(), log, live};
    const auto time_limit = std::chrono::duration_cast<Duration>(
        std::chrono::duration<double>(flags.timeout.value_or(default_learning_seconds)));

    if (flags.game == Game::snake) {
        Profile snake =
            learn_snake(stage, {hints, stage.clock.now() + time_limit, restart_action(flags.restart)});
        snake.description = fmt::format("Learnt by playing {}", printable(window.title));
        draft.adopt(snake);
        return draft;
    }
    minesweeper::Learnt learnt = minesweeper::learn_by_playing(
        stage, {hints, flags.mines, flags.restart, is_browser(window), time_limit});
    learnt.settings.description = fmt::format("Learnt by playing {}", printable(window.title));
    draft.adopt(learnt.settings);
    draft.learn(std::move(learnt.examples));

    const cv::Mat last = snapshot_of(*desktop, window.id);
    if (!last.empty() && !detect_with(draft.profile(), last, {})) {
        spdlog::warn("The profile does not find this board by itself; `play` may need --region and --board.");
    }
    if (draft.profile().controls.restart.empty() && learnt.settings.controls.restart.empty()) {
        spdlog::warn(
            "No way to start a new game was found; run this again with --restart KEY or --restart X,Y.");
    }
    return draft;
}

std::string report_on(const Draft& draft) {
    std::string report = draft.is_new() ? fmt::format("Wrote a profile with {} looks to {}\n",
                                                      draft.looks_added(), to_text(draft.folder()))
                                        : fmt::format("Added {} to the {} looks of {}\n", draft.looks_added(),
                                                      draft.profile().looks.size() - draft.looks_added(),
                                                      to_text(draft.folder()));
    // Playing shows all that a snake has: many have no walls, and a head like the body.
    if (draft.profile().snake.by_colour || draft.profile().snake.smooth) return report;
    std::vector<std::string> missing;
    for (const Cell kind : draft.missing()) missing.emplace_back(name_of(kind));
    if (missing.empty()) return report + "Every kind of cell has a look.\n";
    return report + fmt::format("Still missing: {}\n", fmt::join(missing, ", "));
}

ExitCode run_calibrate(const CalibrateFlags& flags) {
    check_calibrate_flags(flags);
    const Draft draft = flags.images.empty() ? learn_from_window(flags) : learn_from_screenshots(flags);
    draft.save();
    print_result(report_on(draft));
    if (flags.out) spdlog::info("To use it, pass --profile {}.", to_text(draft.folder()));
    return ExitCode::done;
}

void add_calibrate_game(Command& calibrate, Game game) {
    const std::string line = fmt::format("gridpilot calibrate {}", name_of(game));
    Command command = calibrate.subcommand(
        std::string(name_of(game)), game == Game::snake ? "Learn a snake game" : "Learn a Minesweeper",
        {line + " --window firefox", line + " start.png lost.png --name my-skin",
         line + " start.png --labels answers.txt --out my-skin"});
    const auto flags = std::make_shared<CalibrateFlags>();
    flags->game = game;
    command.texts("IMAGE", flags->images,
                  "Screenshots, each labelled by a .txt grid beside it or at a prompt");
    command.text("--name", "NAME", flags->name, "The profile to write or add to, among your own");
    command.text("--out", "DIR", flags->out, "The profile's folder, if it is to be elsewhere");
    command.text("--profile", "NAME|PATH", flags->search.profile,
                 "Add to this profile; a built-in one is first copied among your own");
    command.text("--labels", "FILE", flags->labels,
                 "The labels of the contact sheet, a line `NUMBER: LABEL` each");
    command.text("--window", "TEXT|ID", flags->search.window,
                 "With no images: the window to learn by playing");
    command.region("--region", flags->search.hints.region, "Where the board is, in the picture or window");
    command.size("--board", flags->search.hints.board, "The board's columns and rows");
    if (game == Game::minesweeper) {
        command.number("--mines", flags->mines, 1, limits::board_side * limits::board_side,
                       "The mine count of this board");
    }
    command.text("--restart", "KEY|X,Y", flags->restart,
                 "The key, or the pixel to click, that starts a new game");
    command.seconds("--timeout", flags->timeout, "Stop playing after this long; by default 120");
    command.flag("--no-builtin", flags->search.no_builtin,
                 "Has no effect: learning never uses built-in profiles");
    command.action([flags] { return run_calibrate(*flags); });
}

}  // namespace

void add_calibrate(Command& root) {
    Command calibrate = root.subcommand("calibrate", "Learn a new skin, from screenshots or by playing it",
                                        {"gridpilot calibrate minesweeper --window kmines",
                                         "gridpilot calibrate snake shot.png --name my-snake"});
    add_calibrate_game(calibrate, Game::minesweeper);
    add_calibrate_game(calibrate, Game::snake);
}

}  // namespace gridpilot::cli
