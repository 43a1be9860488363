#include <spdlog/spdlog.h>
#include <set>

#include "board/text.hpp"
#include "calibration/learning_series.hpp"
#include "calibration/window_choice.hpp"
#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/play_report.hpp"
#include "cli/prompts.hpp"
#include "cli/terminal.hpp"
#include "hints/observation.hpp"
#include "input/user_stop.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/watchdog.hpp"
#include "play/live_window.hpp"
#include "play/series.hpp"
#include "recording/recorder.hpp"

namespace gridpilot::cli {
namespace {

struct PlayFlags {
    SearchFlags search;
    BackendFlags backend;
    PlayOptions options;
    Goal goal;
    std::optional<double> timeout;
    std::optional<double> wait;
    std::optional<double> pace;
    std::optional<std::string> strategy;
    std::optional<std::string> record;
    bool json = false;
    bool learn = false;
};

PlayOptions options_from(const PlayFlags& flags) {
    PlayOptions options = flags.options;
    options.strategy = flags.strategy.value_or(options.strategy);
    options.hints = flags.search.hints;
    options.pace = as_duration(flags.pace.value_or(0));
    return options;
}

std::unique_ptr<PlayLog> log_for(const PlayFlags& flags, const Profile& profile, const PlayOptions& options) {
    if (!flags.record) return std::make_unique<PlayLog>();
    return std::make_unique<recording::Recorder>(path_from(*flags.record), profile, options);
}

std::vector<std::string> all_strategies() {
    std::set<std::string> names;
    for (const GameModule* game : game_modules())
        names.insert(game->strategies.begin(), game->strategies.end());
    return {names.begin(), names.end()};
}

/// The window to play, with its board unless that is to be learnt.
struct Target {
    WindowInfo window;
    std::optional<Detection> detection;
    bool learns = false;
    bool was_chosen = true;  ///< By the user, and not for being likely.
};

Backend connect_to_play(const PlayFlags& flags, const WindowQuery& query, const Patience& patience) {
    BackendRequest request = flags.learn ? flags.backend.request_to_learn(query, patience)
                                         : flags.backend.request_for(query, patience);
    request.input = !flags.options.dry_run;
    return connect_backend(request);
}

Target find_target(const Backend& backend, const PlayFlags& flags, const WindowQuery& query,
                   Duration patience) {
    const DesktopKind kind = backend.desktop->kind();
    try {
        const FoundGame game = find_game_window(backend, query, patience);
        return {game.window, game.detection, flags.learn};
    } catch (const Error& error) {
        // Under XWayland, finding no board is blamed on the platform.
        const bool blames_wayland = kind == DesktopKind::xwayland && error.code() == ExitCode::platform;
        if (error.code() != ExitCode::no_board &&
            (!blames_wayland || query.window || backend.desktop->locked()))
            throw;
        // A window that the desktop has remembered may show anything by now.
        const bool is_unnamed = kind == DesktopKind::portal && !backend.window_was_picked;
        if (!flags.learn && (!can_ask() || flags.options.dry_run || is_unnamed)) throw;
        const std::vector<WindowInfo> likely = windows_to_learn(backend, query);
        if (blames_wayland && likely.empty()) throw;
        if (!flags.learn && (likely.size() != 1 || !ask_to_learn(likely[0]))) throw;
        if (likely.size() == 1)
            return {likely[0], std::nullopt, true, !flags.learn || query.window || backend.window_was_picked};
        const std::vector<WindowInfo> all = windows_matching(*backend.desktop, query.window);
        if (all.size() == 1) return {all[0], std::nullopt, true, false};
        if (all.empty() || (likely.empty() && !can_ask())) throw;
        return {ask_for_window(likely.empty() ? all : likely), std::nullopt, true};
    }
}

void announce(const Detection& detection, const WindowInfo& window, std::string_view how_to_stop) {
    const Profile& profile = *detection.profile;
    spdlog::info("Playing {} {} in {}; {}.", printable(profile.name),
                 detection.idle ? "from its start screen"
                                : fmt::format("on a {} board", to_text(detection.geometry.cells())),
                 describe(window), how_to_stop);
    const Observation seen{.source = "the window", .game = profile.game, .detection = detection};
    warn_of_doubtful_choice(seen);
    warn_if_cut_off(seen, "bring all of it into view, or the game may be lost for that");
}

ExitCode run_play(const PlayFlags& flags) {
    const InterruptWatch interrupts;
    if (flags.learn && flags.options.dry_run)
        throw Error(ExitCode::bad_input, "--learn has to play, and --dry-run sends no input; give only one.");
    if (flags.record) recording::require_unused(path_from(*flags.record));
    std::optional<Time> deadline;
    if (flags.timeout) deadline = steady_clock().now() + as_duration(*flags.timeout);
    if (deadline) set_time_limit(*deadline);

    const std::vector<Profile> profiles = flags.search.profiles();
    const WindowQuery query = flags.search.query(profiles);
    const Patience patience(flags.wait, flags.timeout);
    const Backend backend = connect_to_play(flags, query, patience);
    const Target target = find_target(backend, flags, query, patience.left_for(backend));
    const PlayOptions options = options_from(flags);
    LiveWindow window(backend, target.window.id, options.dry_run);
    std::optional<PlayReport> report;
    bool has_recorded = false;
    const SeriesPlayer play = [&](const Detection& detection, const Goal& goal,
                                  const GameReporter& reporter) {
        announce(detection, target.window,
                 options.dry_run ? "Ctrl+C here stops it" : how_to_stop(*backend.desktop));
        // A recording holds one profile.
        if (flags.record && has_recorded) spdlog::warn("The recording ends before the profile's repair.");
        const std::unique_ptr<PlayLog> log = std::exchange(has_recorded, true)
                                                 ? std::make_unique<PlayLog>()
                                                 : log_for(flags, *detection.profile, options);
        if (!report) report.emplace(flags.json, flags.goal.games);
        Session session = window.session(*log);
        session.set_deadline(deadline);
        play_series(session, detection, options, goal,
                    [&](const GameResult& result) { reporter(*detection.profile, result); });
    };
    const GameReporter add = [&](const Profile& profile, const GameResult& result) {
        report->add(profile, result);
    };
    try {
        if (target.learns) {
            report.emplace(flags.json, flags.goal.games);
            learn_and_play({.backend = backend,
                            .window = target.window,
                            .was_chosen = target.was_chosen,
                            .live = window,
                            .options = options,
                            .goal = flags.goal,
                            .deadline = deadline,
                            .counts_trial_win = !flags.record,
                            .named = flags.search.profile ? &profiles.front() : nullptr,
                            .play = play,
                            .report = add},
                           target.detection);
        } else {
            play(target.detection.value(), flags.goal, add);
        }
    } catch (const Error& error) {
        if (report && (error.code() != ExitCode::bad_input || report->games() > 0)) report->try_summary();
        throw;
    }
    report->print_summary();
    return flags.goal.until_win && report->won() == 0 ? ExitCode::goal_missed : ExitCode::done;
}

}  // namespace

void add_play(Command& root) {
    constexpr int most_games = 1'000'000'000;
    Command command = root.subcommand("play", "Play the game that is open on the screen",
                                      {"gridpilot play", "gridpilot play --learn --until-win",
                                       "gridpilot play --until-win --pace 0.1 --flag-mines",
                                       "gridpilot play --window winemine --games 100 --json",
                                       "gridpilot play --wait 10 --record last-game"});
    const auto flags = std::make_shared<PlayFlags>();
    command.flag("--learn", flags->learn,
                 "If no profile fits the game, learn it, save its profile and play on");
    command.number("--games", flags->goal.games, 1, most_games, "Play this many games; by default one");
    command.flag("--until-win", flags->goal.until_win, "Stop at the first win, and exit 1 if there is none");
    command.seconds("--timeout", flags->timeout, "Stop the whole run after this long");
    command.seconds("--wait", flags->wait, "Wait up to this long for the game to be brought forward");
    command.choice("--strategy", flags->strategy, all_strategies(), "For " + list_strategies());
    add_game_flags(command, "play", flags->options.flags);
    command.seconds("--pace", flags->pace, "Wait this long between clicks, for watching");
    command.text("--record", "DIR", flags->record,
                 "Keep the board's frames and each decision in a new folder, for `replay`");
    command.flag("--dry-run", flags->options.dry_run, "Say what would be done, and send no input");
    command.flag("--json", flags->json, "Print a JSON line for each game, then a summary line");
    flags->search.add_to(command);
    flags->backend.add_to(command, true);

    command.action([flags] { return run_play(*flags); });
}

}  // namespace gridpilot::cli
