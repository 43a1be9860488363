#include <fmt/format.h>

#include "cli/board_view.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "cli/watch.hpp"

namespace gridpilot::cli {
namespace {

void refuse_watch_flags(const HintFlags& flags) {
    for (const auto& [name, is_given] : {std::pair("--no-overlay", flags.no_overlay),
                                         {"--record", flags.record.has_value()},
                                         {"--timeout", flags.timeout.has_value()},
                                         {"--wait", flags.wait.has_value()}}) {
        if (is_given)
            throw Error(ExitCode::bad_input,
                        fmt::format("{0} needs --watch; add that, or leave out {0}.", name));
    }
}

ExitCode run_hint(const HintFlags& flags) {
    if (flags.watch) return run_watch(flags);
    refuse_watch_flags(flags);
    const Observation seen = observe(flags.observation, true);
    const GameModule& game = module_of(seen.game);
    if (!game.advise)
        throw Error(ExitCode::bad_input,
                    fmt::format("There are no hints for {}; use `play`.", seen.game.name));
    game.refuse_foreign_flags(flags.game_flags, seen.source);
    if (game.advises_round_unread && has_few_unread(seen)) {
        warn_of_unread(seen);
    } else if (!seen.reading.misses.empty()) {
        save_annotation(flags.observation, seen, {.unread = seen.reading.misses});
        require_all_read(seen, flags.observation.annotate.has_value());
    }

    const Advice advice =
        game.advise(seen, game.strategy_named(flags.strategy.value_or("")), flags.game_flags);
    save_annotation(flags.observation, seen, advice.marks);
    print_result(flags.observation.json
                     ? json_line(advice.json)
                     : marked_view(seen.reading.board, advice.marks, stdout_takes_colour()) + '\n' +
                           advice.text);
    return ExitCode::done;
}

}  // namespace

void add_hint(Command& root) {
    Command command = root.subcommand("hint", "Show the best move and why, without making it",
                                      {"gridpilot hint", "gridpilot hint --watch --record my-game",
                                       "gridpilot hint shot.png --explain --annotate hint.png",
                                       "gridpilot hint position.txt --mines 99 --trust-flags --json",
                                       "gridpilot hint snake.png --head 4,7"});
    const auto flags = std::make_shared<HintFlags>();
    flags->observation.add_to(command, "FILE", "A screenshot or a position as grid text or .mine");
    command.text("--strategy", "NAME", flags->strategy, "By default best. For " + list_strategies());
    add_game_flags(command, "hint", flags->game_flags);
    command.flag("--watch", flags->watch, "Follow your own Minesweeper game, and draw the hints over it");
    command.flag("--no-overlay", flags->no_overlay, "With --watch: draw the board in the terminal instead");
    command.text("--record", "DIR", flags->record,
                 "With --watch: keep your game in a new folder, for `replay --review`");
    command.seconds("--timeout", flags->timeout, "With --watch: stop after this long");
    command.seconds("--wait", flags->wait, "With --watch: wait up to this long for a board to show");
    command.action([flags] { return run_hint(*flags); });
}

}  // namespace gridpilot::cli
