#include <spdlog/spdlog.h>

#include "board/limits.hpp"
#include "board/text.hpp"
#include "capture/window_capture.hpp"
#include "cli/commands.hpp"
#include "cli/play_report.hpp"
#include "cli/window_search.hpp"
#include "input/dry_run.hpp"
#include "input/guard.hpp"
#include "platform/files.hpp"
#include "play/live_window.hpp"
#include "recording/recorder.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot::cli {
namespace {

/// A user who has just brought the game forward still has a hand on the mouse.
constexpr std::chrono::seconds time_to_let_go{1};

struct PlayFlags {
    SearchFlags search;
    PlayOptions options;
    Goal goal;
    std::optional<double> timeout;
    std::optional<double> wait;
    std::optional<double> pace;
    std::optional<std::string> strategy;
    std::optional<std::string> record;
    bool json = false;
};

Duration as_duration(std::optional<double> seconds) {
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(seconds.value_or(0)));
}

PlayOptions options_from(const PlayFlags& flags) {
    PlayOptions options = flags.options;
    options.strategy = flags.strategy.value_or(options.strategy);
    options.hints = flags.search.hints;
    options.pace = as_duration(flags.pace);
    return options;
}

std::unique_ptr<PlayLog> log_for(const PlayFlags& flags, const Detection& detection,
                                 const PlayOptions& options) {
    if (!flags.record) return std::make_unique<PlayLog>();
    return std::make_unique<recording::Recorder>(path_from(*flags.record), detection, options);
}

ExitCode run_play(const PlayFlags& flags) {
    const InterruptWatch interrupts;
    if (flags.record) recording::require_unused(path_from(*flags.record));
    Clock& clock = steady_clock();
    const Time began = clock.now();
    Goal goal = flags.goal;
    if (flags.timeout) goal.deadline = began + as_duration(flags.timeout);
    const Duration patience = std::min(as_duration(flags.wait), goal.deadline.value_or(Time::max()) - began);

    const std::vector<Profile> profiles = flags.search.profiles();
    const auto desktop = connect_desktop();
    const WindowDetection game = find_game_window(*desktop, profiles, flags.search, patience);
    const Profile& profile = *game.detection.profile;
    const Size cells = game.detection.geometry.cells();
    spdlog::info("Playing {} {} in {}; Escape or the mouse stops it.", printable(profile.name),
                 cells.area() > 1 ? fmt::format("on a {} board", to_text(cells)) : "from its start screen",
                 describe(game.window));
    if (game.awaited && profile.game == Game::minesweeper) clock.sleep_for(time_to_let_go);

    const PlayOptions options = options_from(flags);
    const auto source = capture_window(*desktop, game.window.id);
    const std::unique_ptr<InputSink> sink =
        options.dry_run ? std::make_unique<DryRun>() : guarded_input(*desktop, game.window.id);
    LiveWindow window(*desktop, game.window.id);
    const std::unique_ptr<PlayLog> log = log_for(flags, game.detection, options);
    PlayReport report(profile, goal, flags.json);
    try {
        play_series({*source, *sink, clock, *log, window}, game.detection, options, goal,
                    [&](const GameResult& result) { report.add(result); });
    } catch (const Error& error) {
        if (error.code() != ExitCode::bad_input || report.games() > 0) report.print_summary();
        throw;
    }
    report.print_summary();
    return goal.until_win && report.won() == 0 ? ExitCode::goal_missed : ExitCode::done;
}

}  // namespace

void add_play(Command& root) {
    constexpr int most_games = 1'000'000'000;
    Command command = root.subcommand("play", "Play the game that is open on the screen",
                                      {"gridpilot play", "gridpilot play --until-win --pace 0.1 --flag-mines",
                                       "gridpilot play --window winemine --games 100 --json",
                                       "gridpilot play --wait 10 --record last-game"});
    const auto flags = std::make_shared<PlayFlags>();
    command.number("--games", flags->goal.games, 1, most_games, "Play this many games; by default one");
    command.flag("--until-win", flags->goal.until_win, "Stop at the first win, and exit 1 if there is none");
    command.seconds("--timeout", flags->timeout, "Stop the whole run after this long");
    command.seconds("--wait", flags->wait, "Wait up to this long for the game to be brought forward");
    command.choice("--strategy", flags->strategy, {"best", "chains", "safest", "cycle", "shortcut", "flow"},
                   "Minesweeper: best, chains or safest. Snake: best, cycle, shortcut or flow");
    command.number("--mines", flags->options.mines, 1, limits::board_side * limits::board_side,
                   "Minesweeper: the mine count; by default its counter or the board's size gives it");
    command.flag("--flag-mines", flags->options.flag_mines, "Minesweeper: flag every mine that is proved");
    command.number("--effort", flags->options.effort, minesweeper::least_effort, minesweeper::most_effort,
                   "Minesweeper: how far `best` searches before a guess");
    command.seconds("--pace", flags->pace, "Minesweeper: wait this long between clicks, for watching");
    command.text("--record", "DIR", flags->record,
                 "Keep the board's frames and each decision in a new folder, for `replay`");
    command.flag("--dry-run", flags->options.dry_run, "Say what would be done, and send no input");
    command.flag("--json", flags->json, "Print a JSON line for each game, then a summary line");
    flags->search.add_to(command);
    flags->search.start_screens = true;
    command.action([flags] { return run_play(*flags); });
}

}  // namespace gridpilot::cli
