#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <array>
#include <memory>

#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "cli/commands.hpp"
#include "cli/simulation.hpp"
#include "cli/terminal.hpp"
#include "platform/clock.hpp"
#include "platform/files.hpp"
#include "play/json.hpp"
#include "solver/snake/hint.hpp"
#include "solver/snake/simulator.hpp"

namespace gridpilot::cli {
namespace {

constexpr int default_snake_games = 20;
constexpr int default_watched_speed = 60;
constexpr int most_frames_per_second = 60;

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
    return json_line(json);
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

/// From the terminal's 256. The body fades towards the tail, so that one can follow it where it lies against
/// itself.
Grid<int> snake_colours(const snake::State& state) {
    constexpr std::array body{46, 40, 34, 28, 22};
    constexpr int floor = 235;
    constexpr int wall = 245;
    constexpr int food = 196;
    constexpr int head = 226;
    Grid<int> colours(state.size, floor);
    for (const Point cell : state.walls) colours[cell] = wall;
    for (const Point cell : state.foods) colours[cell] = food;
    for (std::size_t i = 0; i < state.body.size(); ++i)
        colours[state.body[i]] = i == 0 ? head : body[i * body.size() / state.body.size()];
    return colours;
}

/// Two rows of cells to a line of half blocks: the cells come out square, and 30x30 fits a terminal of 24
/// lines.
std::string snake_picture(const snake::State& state) {
    const Grid<int> colours = snake_colours(state);
    std::string picture;
    for (int y = 0; y < colours.height(); y += 2) {
        for (int x = 0; x < colours.width(); ++x) {
            if (y + 1 < colours.height()) picture += fmt::format("\x1b[48;5;{}m", colours[{x, y + 1}]);
            picture += fmt::format("\x1b[38;5;{}m\u2580", colours[{x, y}]);
        }
        picture += "\x1b[0m\n";
    }
    return picture;
}

class SnakeView {
public:
    SnakeView(int moves_per_second, int winning_length)
        : winning_length_(winning_length),
          moves_per_frame_(1 + (moves_per_second - 1) / most_frames_per_second),
          frame_time_(Duration(std::chrono::seconds(moves_per_frame_)) / moves_per_second) {}

    void see(const snake::State& state) {
        latest_ = state;
        if (++steps_ % moves_per_frame_ == 0) draw();
    }

    void end_game() {
        if (steps_ % moves_per_frame_ != 0) draw();
        steps_ = -1;
    }

private:
    void draw() {
        Clock& clock = steady_clock();
        if (next_frame_ > clock.now()) clock.sleep_for(next_frame_ - clock.now());
        next_frame_ = clock.now() + frame_time_;
        const std::string status =
            fmt::format("Step {}, length {} of {}", steps_, latest_.body.size(), winning_length_);
        if (!stdout_takes_colour()) {
            print_result(to_text(to_board(latest_)) + status + "\n\n");
            return;
        }
        // The cursor goes back up over the last frame, so nothing needs restoring after Ctrl+C.
        const std::string back = drawn_lines_ > 0 ? fmt::format("\x1b[{}A", drawn_lines_) : "";
        print_result(back + snake_picture(latest_) + status + "\x1b[K\n");
        drawn_lines_ = (latest_.size.height + 1) / 2 + 1;
    }

    int winning_length_;
    int moves_per_frame_;
    Duration frame_time_;
    Time next_frame_;
    snake::State latest_;
    long long steps_ = -1;
    int drawn_lines_ = 0;
};

/// Plays the games of a plan one by one, drawing them on stdout. A colour terminal gets a picture that
/// redraws itself; anything else gets frames of grid text, one under the other.
Simulation watch_snake(const snake::Setup& setup, const BatchPlan& plan, int moves_per_second) {
    SnakeView view(moves_per_second, snake::winning_length(setup));
    const GamePlayer play =
        snake::simulated_player(setup, [&](const snake::State& state) { view.see(state); });
    return timed({.games = plan.games, .seed = plan.seed, .threads = 1}, [&] {
        Tally tally;
        for (int game = 0; game < plan.games; ++game) {
            tally.add(play(Random::for_game(plan.seed, game)));
            view.end_game();
        }
        return tally;
    });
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
