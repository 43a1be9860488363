#include "cli/watch.hpp"

#include <spdlog/spdlog.h>

#include "cli/board_view.hpp"
#include "cli/terminal.hpp"
#include "hints/watch/watcher.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/watchdog.hpp"
#include "recording/recorder.hpp"

namespace gridpilot::cli {
namespace {

void check_watch_flags(const HintFlags& flags) {
    if (flags.observation.input)
        throw Error(ExitCode::bad_input,
                    "--watch follows a live game; leave out the file, or use `replay --review`.");
    if (flags.observation.annotate) {
        throw Error(
            ExitCode::bad_input,
            "--watch draws on the game itself; leave out --annotate, or keep the game with --record.");
    }
    if (flags.record) recording::require_unused(path_from(*flags.record));
}

FoundGame find_game_to_watch(const Backend& backend, const WindowQuery& query, Duration patience) {
    try {
        return find_game_window(backend, query, patience);
    } catch (const Error& error) {
        if (error.code() == ExitCode::no_board && query.first_sight)
            spdlog::info(
                "A game with no profile is found once it shows a number; open a cell first, or add --wait.");
        throw;
    }
}

std::unique_ptr<PlayLog> log_for_watch(const HintFlags& flags, const GameModule& game,
                                       const Profile& profile) {
    if (!flags.record) return std::make_unique<PlayLog>();
    PlayOptions options{.watched = true};
    for (const GameFlag& flag : game.flags) {
        if (flag.serves("play") && flags.game_flags.value(flag.key(), Json(0)) != Json(0))
            options.flags[flag.key()] = flags.game_flags[flag.key()];
    }
    return std::make_unique<recording::Recorder>(path_from(*flags.record), profile, options);
}

std::string text_for_watch(const Board& board, const Advice& advice, bool has_overlay) {
    if (has_overlay) return advice.marks.caption + '\n';
    const std::string_view start = stdout_takes_escapes() ? "\x1b[H\x1b[2J" : "\n";
    return fmt::format("{}{}\n{}\n", start, marked_view(board, advice.marks, stdout_takes_colour()),
                       advice.marks.caption);
}

}  // namespace

ExitCode run_watch(const HintFlags& flags) {
    const InterruptWatch interrupts;
    check_watch_flags(flags);
    const Time deadline = flags.timeout ? steady_clock().now() + as_duration(*flags.timeout) : Time::max();
    if (flags.timeout) set_time_limit(deadline);

    const SearchFlags& search = flags.observation.search;
    const std::vector<Profile> profiles = search.profiles();
    const WindowQuery query = query_to_observe(search, profiles);
    const Patience patience(flags.wait, flags.timeout);
    const Backend backend = connect_backend(flags.observation.backend.request_for(query, patience));
    const FoundGame found = find_game_to_watch(backend, query, patience.left_for(backend));
    const std::string source = "the window " + describe(found.window);
    const GameModule& game = module_of(found.detection.profile->game);
    if (!game.make_coach) {
        throw Error(ExitCode::bad_input,
                    fmt::format("--watch cannot follow {}, which {} shows; leave it out for a single hint.",
                                game.game.name, source));
    }
    game.refuse_foreign_flags(flags.game_flags, source);
    warn_of_doubtful_choice(observe_pixels(found.pixels, found.detection, source));
    const auto coach = game.make_coach(game.strategy_named(flags.strategy.value_or("")), flags.game_flags);
    const auto log = log_for_watch(flags, game, *found.detection.profile);

    // The capture comes first: it has the hidden parts of the window painted.
    const auto frames = backend.capture(found.window.id);
    const bool may_overlay = !flags.no_overlay && backend.checks.position;
    MarkedWindow window(*frames, may_overlay ? open_overlay(found.window.id) : nullptr, *backend.clock);
    if (!window.has_overlay() && !flags.no_overlay)
        spdlog::warn("This desktop cannot show marks over the game, so the board is drawn here.");
    spdlog::info("Watching a {} board in {}; Ctrl+C here stops it.",
                 to_text(found.detection.geometry.cells()), describe(found.window));
    BoardFollower follower(found.detection, {found.pixels.cols, found.pixels.rows}, profiles,
                           {.hints = search.hints, .first_sight = !search.profile});
    const auto report = [&](const Board& board, const Advice& advice) {
        print_result(flags.observation.json ? json_line(advice.json)
                                            : text_for_watch(board, advice, window.has_overlay()));
    };
    Watcher({*backend.desktop, *frames, window, follower, *coach, *backend.clock, *log, report})
        .run(deadline);
    return ExitCode::done;
}

}  // namespace gridpilot::cli
