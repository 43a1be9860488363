#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "cli/commands.hpp"
#include "cli/simulate_snake_view.hpp"
#include "cli/simulation.hpp"
#include "cli/terminal.hpp"
#include "platform/files.hpp"
#include "solver/snake/hint.hpp"
#include "solver/snake/simulator.hpp"

namespace gridpilot::cli {
namespace {

constexpr int default_snake_games = 20;
constexpr int default_watched_speed = 60;

struct SimulateSnakeFlags {
    SimulationFlags batch;
    std::optional<Size> board;
    std::optional<std::string> walls;
    snake::Setup setup;  ///< As far as flags give it directly.
    std::string strategy = "best";
    bool watch = false;
    std::optional<int> speed;
};

snake::Setup snake_setup_from(const SimulateSnakeFlags& flags) {
    if (flags.walls && flags.board)
        throw Error(ExitCode::bad_input, "--walls sets the board's size; give either it or --board.");
    if (flags.watch && flags.batch.json)
        throw Error(ExitCode::bad_input, "--watch draws where --json would print; give only one of them.");
    if (flags.speed && !flags.watch) throw Error(ExitCode::bad_input, "--speed paces --watch; add --watch.");
    snake::Setup setup = flags.setup;
    setup.strategy = snake::strategy_named(flags.strategy).value();
    if (flags.board) setup.size = *flags.board;
    if (flags.walls) {
        const std::filesystem::path path = path_from(*flags.walls);
        const Board map =
            parse_position(read_file(path, limits::text_file_bytes), name_of_input(path), Game::snake).board;
        setup.size = map.size();
        setup.walls = cells_showing(map, Cell::wall);
    }
    if (setup.size.area() - std::ssize(setup.walls) < 2)
        throw Error(ExitCode::bad_input,
                    "This board has no room for a snake and its food; use a larger one.");
    return setup;
}

std::string snake_json(const snake::Setup& setup, const Simulation& run, double fill) {
    const Interval interval = run.tally.steps_to_win_ci95();
    auto json = json_of(run);
    json.update({{"game", "snake"},
                 {"board", to_text(setup.size)},
                 {"walls", setup.walls.size()},
                 {"growth", setup.rules.growth},
                 {"foods", setup.foods},
                 {"wrap", setup.rules.wrap},
                 {"tail_entry", setup.rules.tail_entry},
                 {"strategy", name_of(setup.strategy)},
                 {"winning_length", snake::winning_length(setup)},
                 {"mean_fill", fill},
                 {"mean_steps_to_win", nullptr},
                 {"steps_to_win_ci95", nullptr}});
    if (run.tally.won > 0) json["mean_steps_to_win"] = run.tally.mean_steps_to_win();
    if (run.tally.won > 1) json["steps_to_win_ci95"] = {interval.low, interval.high};
    return json.dump() + "\n";
}

std::string snake_report(const snake::Setup& setup, const Simulation& run, double fill) {
    std::string text =
        fmt::format("Snake {}, growth {}, foods {}{}{}, strategy {}.\n{}", to_text(setup.size),
                    setup.rules.growth, setup.foods, setup.rules.wrap ? ", wrap-around" : "",
                    setup.rules.tail_entry ? ", tail entry" : "", name_of(setup.strategy), wins_line(run));
    if (run.tally.won > 0) {
        const Interval interval = run.tally.steps_to_win_ci95();
        text += fmt::format("{:.0f} steps to fill the board", run.tally.mean_steps_to_win());
        text += run.tally.won > 1
                    ? fmt::format(" (95% interval {:.0f} to {:.0f}).\n", interval.low, interval.high)
                    : ".\n";
    }
    if (run.tally.won < run.tally.games)
        text += fmt::format("The snake filled {:.1f}% of the board on average.\n", 100 * fill);
    return text + cost_line(run);
}

ExitCode simulate_snake(const SimulateSnakeFlags& flags) {
    const snake::Setup setup = snake_setup_from(flags);
    if (const auto reason =
            snake::why_no_cycle({.size = setup.size, .walls = setup.walls, .rules = setup.rules}))
        spdlog::warn("{}", *reason);

    const Simulation run =
        flags.watch
            ? watch_snake(setup, flags.batch.plan(1), flags.speed.value_or(default_watched_speed))
            : simulate(flags.batch.plan(default_snake_games), [&] { return snake::simulated_player(setup); });
    const double fill = static_cast<double>(run.tally.score) / run.tally.games / snake::winning_length(setup);
    print_result(flags.batch.json ? snake_json(setup, run, fill) : snake_report(setup, run, fill));
    return ExitCode::done;
}

}  // namespace

void add_simulate_snake(Command& simulate) {
    const auto flags = std::make_shared<SimulateSnakeFlags>();
    Command command = simulate.subcommand(
        "snake", "Play snake without a screen and report the steps to fill the board",
        {"gridpilot simulate snake --board 20x20 --games 100",
         "gridpilot simulate snake --board 12x12 --watch",
         "gridpilot simulate snake --board 17x15 --tail-entry --strategy shortcut --seed 7 --json"});
    command.size("--board", flags->board, "Columns and rows (default 30x30)");
    command.text("--walls", "FILE", flags->walls, "The board as grid text: # for a wall, . for an open cell");
    command.number("--growth", flags->setup.rules.growth, 1, limits::board_cells,
                   "Cells gained per meal (default 1)");
    command.number("--foods", flags->setup.foods, 1, limits::board_cells,
                   "Foods on the board at once (default 1)");
    command.flag("--wrap", flags->setup.rules.wrap, "The edges lead to the opposite side");
    command.flag("--tail-entry", flags->setup.rules.tail_entry,
                 "The head may enter the cell that the tail is leaving");
    command.choice("--strategy", flags->strategy, snake::strategy_names(), "How to play (default best)");
    command.flag("--watch", flags->watch, "Draw a game in the terminal, or --games of them");
    command.number("--speed", flags->speed, 1, 1'000'000,
                   fmt::format("Moves a second for --watch (default {})", default_watched_speed));
    flags->batch.declare(command, default_snake_games);
    command.action([flags] { return simulate_snake(*flags); });
}

}  // namespace gridpilot::cli
