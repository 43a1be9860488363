#include <spdlog/spdlog.h>
#include <map>
#include <mutex>
#include <set>

#include "board/text.hpp"
#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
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
    PlayOptions options;
    Goal goal;
    std::optional<double> timeout;
    std::optional<double> wait;
    std::optional<double> pace;
    std::optional<std::string> strategy;
    std::optional<std::string> record;
    bool json = false;
};

/// Prints a line for each game and then a summary, as text or JSON, with progress between them.
class PlayReport {
public:
    PlayReport(const Profile& profile, const PlayFlags& flags) : profile_(profile), flags_(flags) {}

    void add(const GameResult& result) {
        const std::scoped_lock lock(mutex_);
        ++counts_[result.outcome];
        seconds_ += result.seconds;
        if (result.outcome == Outcome::won)
            best_seconds_ = std::min(best_seconds_.value_or(result.seconds), result.seconds);
        Json line{{"game", profile_.game.name},        {"profile", printable(profile_.name)},
                  {"result", name_of(result.outcome)}, {"seconds", rounded(result.seconds)},
                  {"width", result.board.width},       {"height", result.board.height}};
        line.update(result.details);
        progress_.clear();
        print_result(flags_.json ? json_line(line)
                                 : fmt::format("Game {}: {} after {:.2f} s ({})\n", games(),
                                               name_of(result.outcome), result.seconds, result.summary));
        if (flags_.goal.games > games())
            progress_.show(games(), *flags_.goal.games, fmt::format("{} won", won()));
    }

    /// Once.
    void print_summary() {
        const std::scoped_lock lock(mutex_);
        if (std::exchange(summarised_, true)) return;
        const Json summary{{"games", games()},
                           {"won", won()},
                           {"lost", counts_[Outcome::lost]},
                           {"stopped", counts_[Outcome::stopped]},
                           {"seconds", rounded(seconds_)},
                           {"best_seconds", best_seconds_ ? rounded(*best_seconds_) : Json()}};
        std::string text = fmt::format("Won {} of {}", won(), counted(games(), "game"));
        if (games() > 1) text += fmt::format(" ({:.0f}%)", 100.0 * won() / games());
        if (games() > 1 && best_seconds_) text += fmt::format(", the fastest in {:.2f} s", *best_seconds_);
        progress_.clear();
        print_result(flags_.json ? json_line({{"summary", summary}}) : text + ".\n");
    }

    /// For a run that is ending for a reason of its own, which a failed write must not hide.
    void try_summary() {
        try {
            print_summary();
        } catch (const Error& failure) {
            spdlog::debug("{}", failure.what());
        }
    }

    [[nodiscard]] int won() { return counts_[Outcome::won]; }
    [[nodiscard]] int games() { return won() + counts_[Outcome::lost] + counts_[Outcome::stopped]; }

private:
    const Profile& profile_;
    const PlayFlags& flags_;
    Progress progress_;
    std::map<Outcome, int> counts_;
    double seconds_ = 0;
    std::optional<double> best_seconds_;
    bool summarised_ = false;
    std::mutex mutex_;  ///< For the hook, which runs on another thread.
    ExitHook on_forced_exit_{[this] { try_summary(); }};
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

ExitCode run_play(const PlayFlags& flags) {
    const InterruptWatch interrupts;
    if (flags.record) recording::require_unused(path_from(*flags.record));
    Clock& clock = steady_clock();
    std::optional<Time> deadline;
    if (flags.timeout) deadline = clock.now() + as_duration(*flags.timeout);
    if (deadline) set_time_limit(*deadline);
    const Duration patience = as_duration(std::min(flags.wait.value_or(0), flags.timeout.value_or(HUGE_VAL)));

    const std::vector<Profile> profiles = flags.search.profiles();
    const Backend backend = connect_backend();
    const FoundGame game = find_game_window(backend, flags.search.query(profiles), patience);
    const Profile& profile = *game.detection.profile;
    const PlayOptions options = options_from(flags);
    LiveWindow window(backend, game.window.id, options.dry_run);
    spdlog::info("Playing {} {} in {}; {}.", printable(profile.name),
                 game.detection.idle ? "from its start screen"
                                     : fmt::format("on a {} board", to_text(game.detection.geometry.cells())),
                 describe(game.window),
                 options.dry_run ? "Ctrl+C here stops it" : how_to_stop(*backend.desktop));

    const Observation seen{.source = "the window", .game = profile.game, .detection = game.detection};
    warn_of_doubtful_choice(seen);
    warn_if_cut_off(seen, "bring all of it into view, or the game may be lost for that");
    const std::unique_ptr<PlayLog> log = log_for(flags, profile, options);
    Session session = window.session(*log);
    session.set_deadline(deadline);
    PlayReport report(profile, flags);
    try {
        play_series(session, game.detection, options, flags.goal,
                    [&](const GameResult& result) { report.add(result); });
    } catch (const Error& error) {
        if (error.code() != ExitCode::bad_input || report.games() > 0) report.try_summary();
        throw;
    }
    report.print_summary();
    return flags.goal.until_win && report.won() == 0 ? ExitCode::goal_missed : ExitCode::done;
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
    command.choice("--strategy", flags->strategy, all_strategies(), "For " + list_strategies());
    add_game_flags(command, "play", flags->options.flags);
    command.seconds("--pace", flags->pace, "Wait this long between clicks, for watching");
    command.text("--record", "DIR", flags->record,
                 "Keep the board's frames and each decision in a new folder, for `replay`");
    command.flag("--dry-run", flags->options.dry_run, "Say what would be done, and send no input");
    command.flag("--json", flags->json, "Print a JSON line for each game, then a summary line");
    flags->search.add_to(command);

    command.action([flags] { return run_play(*flags); });
}

}  // namespace gridpilot::cli
