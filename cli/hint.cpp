#include <fmt/format.h>

#include "cli/board_view.hpp"
#include "cli/commands.hpp"
#include "cli/observation.hpp"
#include "cli/terminal.hpp"
#include "hints/observation.hpp"

namespace gridpilot::cli {
namespace {

struct HintFlags {
    ObservationFlags observation;
    std::optional<std::string> strategy;
    Json game_flags = Json::object();
};

ExitCode run_hint(const HintFlags& flags) {
    const Observation seen = observe(flags.observation, true);
    const GameModule& game = module_of(seen.game);
    if (!game.advise)
        throw Error(ExitCode::bad_input,
                    fmt::format("There are no hints for {}; use `play`.", seen.game.name));
    game.refuse_foreign_flags(flags.game_flags, seen.source);
    if (!seen.reading.misses.empty())
        save_annotation(flags.observation, seen, {.unread = seen.reading.misses});
    require_all_read(seen, flags.observation.annotate.has_value());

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
                                      {"gridpilot hint", "gridpilot hint shot.png --annotate hint.png",
                                       "gridpilot hint position.txt --mines 99 --trust-flags --json",
                                       "gridpilot hint snake.png --head 4,7"});
    const auto flags = std::make_shared<HintFlags>();
    flags->observation.add_to(command, "FILE", "A screenshot or a position in grid text");
    command.text("--strategy", "NAME", flags->strategy, "By default best. For " + list_strategies());
    add_game_flags(command, "hint", flags->game_flags);
    command.action([flags] { return run_hint(*flags); });
}

}  // namespace gridpilot::cli
