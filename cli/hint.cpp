#include "cli/hint.hpp"

#include <fmt/format.h>

#include "board/limits.hpp"
#include "cli/commands.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot::cli {
namespace {

/// The first flag given that only this game has a use for.
std::optional<std::string_view> flag_only_for(Game game, const HintFlags& flags) {
    if (game == Game::snake) {
        if (flags.head) return "--head";
        if (flags.growth) return "--growth";
        if (flags.wrap) return "--wrap";
        if (flags.tail_entry) return "--tail-entry";
        return std::nullopt;
    }
    if (flags.mines) return "--mines";
    if (flags.effort) return "--effort";
    if (flags.first_click) return "--first-click";
    if (flags.trust_flags) return "--trust-flags";
    if (flags.partial) return "--partial";
    return std::nullopt;
}

ExitCode run_hint(const HintFlags& flags) {
    const Observation seen = observe_any(flags.observation);
    const Game other_game = seen.game == Game::snake ? Game::minesweeper : Game::snake;
    if (const auto flag = flag_only_for(other_game, flags)) {
        throw Error(ExitCode::bad_input, fmt::format("{} is for {}, but {} shows {}; leave it out.", *flag,
                                                     name_of(other_game), seen.source, name_of(seen.game)));
    }
    if (!seen.reading.misses.empty())
        save_annotation(flags.observation, seen, {.unread = seen.reading.misses});
    require_all_read(seen, flags.observation.annotate.has_value());
    (seen.game == Game::snake ? hint_snake : hint_minesweeper)(flags, seen);
    return ExitCode::done;
}

}  // namespace

void add_hint(Command& root) {
    Command command = root.subcommand("hint", "Show the best move and why, without making it",
                                      {"gridpilot hint", "gridpilot hint shot.png --annotate hint.png",
                                       "gridpilot hint position.txt --mines 99 --trust-flags --json",
                                       "gridpilot hint snake.png --head 4,7"});
    const auto flags = std::make_shared<HintFlags>();
    constexpr int most_cells = limits::board_side * limits::board_side;
    flags->observation.add_to(command, "FILE", "A screenshot or a position in grid text");
    command.text("--strategy", "NAME", flags->strategy,
                 "best (the default); chains or safest for Minesweeper; cycle, shortcut or flow for snake");
    command.number("--mines", flags->mines, 0, most_cells,
                   "Minesweeper: the whole board's mines, flagged ones included");
    command.flag("--trust-flags", flags->trust_flags, "Minesweeper: take every flag for a mine");
    command.flag("--partial", flags->partial, "Minesweeper: the board goes on past the picture's edges");
    command.choice("--first-click", flags->first_click, {"safe", "opening", "any"},
                   "Minesweeper: what the game promises of the first click");
    command.number("--effort", flags->effort, minesweeper::least_effort, minesweeper::most_effort,
                   "Minesweeper: how far `best` searches");
    command.text("--head", "X,Y", flags->head, "Snake: the head's cell, where it looks like the body");
    command.number("--growth", flags->growth, 1, most_cells, "Snake: cells gained per meal");
    command.flag("--wrap", flags->wrap, "Snake: the edges lead to the opposite side");
    command.flag("--tail-entry", flags->tail_entry,
                 "Snake: the head may enter the cell that the tail is leaving");
    command.action([flags] { return run_hint(*flags); });
}

}  // namespace gridpilot::cli
