#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "board/limits.hpp"
#include "board/text.hpp"
#include "cli/commands.hpp"
#include "cli/simulation.hpp"
#include "cli/terminal.hpp"
#include "play/json.hpp"
#include "solver/minesweeper/clicks/click_count.hpp"
#include "solver/minesweeper/simulator.hpp"

namespace gridpilot::cli {
namespace {

constexpr int default_minesweeper_games = 1000;

struct MinesweeperLevel {
    std::string_view name;
    Size size;
    int mines = 0;
};

constexpr std::array<MinesweeperLevel, 3> minesweeper_levels{
    {{"beginner", {9, 9}, 10}, {"intermediate", {16, 16}, 40}, {"expert", {30, 16}, 99}}};

struct SimulateMinesweeperFlags {
    SimulationFlags batch;
    std::optional<std::string> level;
    std::optional<Size> board;
    std::optional<int> mines;
    std::string first_click = "safe";
    std::string strategy = "best";
    int effort = minesweeper::default_effort;
};

/// A level's size brings its mines with it, unless --mines says otherwise.
MinesweeperLevel level_from(const SimulateMinesweeperFlags& flags) {
    if (flags.level && (flags.board || flags.mines)) {
        throw Error(ExitCode::bad_input,
                    "--level sets the board and its mines; give either it or --board and --mines.");
    }
    for (const MinesweeperLevel& level : minesweeper_levels) {
        const bool chosen =
            flags.board ? level.size == *flags.board : level.name == flags.level.value_or("expert");
        if (chosen) return {level.name, level.size, flags.mines.value_or(level.mines)};
    }
    const Size size = flags.board.value();
    if (!flags.mines) {
        throw Error(ExitCode::bad_input,
                    fmt::format("A {} board has no standard number of mines; add --mines N.", to_text(size)));
    }
    return {{}, size, *flags.mines};
}

/// Sums over the games that were won, of those whose clicks were counted.
struct ClickTally {
    int won = 0;
    double clicks = 0;
    double three_bv = 0;
};

/// Planning a game's clicks takes longer than playing it, and far longer on a large board. So only the first
/// games are played again for that.
ClickTally count_clicks(Size size, const minesweeper::Settings& settings, const BatchPlan& plan) {
    constexpr int one_game_in = 40;
    const int games_on_expert = std::clamp(plan.games / one_game_in, 100, 1000);
    const double smallness = std::min(1.0, 1.0 * minesweeper_levels.back().size.area() / size.area());
    const int sample = std::min(plan.games, static_cast<int>(std::lround(smallness * games_on_expert)));
    const minesweeper::ClickStyle style{.chord = true, .patient = true};
    minesweeper::ClickCounter counter(size, settings);
    ClickTally tally;
    for (int game = 0; game < sample; ++game) {
        if (const auto count = counter.play(Random::for_game(plan.seed, game), style, weights_for(style)))
            tally = {tally.won + 1, tally.clicks + count->clicks, tally.three_bv + count->three_bv};
    }
    return tally;
}

Json json_of_clicks(const ClickTally& tally) {
    const auto mean = [&](double sum, double count) { return tally.won > 0 ? Json(sum / count) : Json(); };
    return {{"counted_wins", tally.won},
            {"mean_clicks", mean(tally.clicks, tally.won)},
            {"mean_3bv", mean(tally.three_bv, tally.won)},
            {"efficiency", mean(tally.three_bv, tally.clicks)}};
}

std::string clicks_line(const ClickTally& tally) {
    if (tally.won == 0) return {};
    return fmt::format(
        "With flags and chords, a win takes {:.1f} clicks for a 3BV of {:.1f}: efficiency {:.0f}% (from "
        "{}).\n",
        tally.clicks / tally.won, tally.three_bv / tally.won, 100 * tally.three_bv / tally.clicks,
        counted(tally.won, "win"));
}

ExitCode simulate_minesweeper(const SimulateMinesweeperFlags& flags) {
    const MinesweeperLevel level = level_from(flags);
    const minesweeper::Settings settings{
        .mines = level.mines,
        .first_click = minesweeper::first_click_named(flags.first_click).value(),
        .strategy = minesweeper::strategy_named(flags.strategy).value(),
        .effort = flags.effort};
    if (const int most = minesweeper::most_mines(level.size, settings.first_click); level.mines > most) {
        throw Error(
            ExitCode::bad_input,
            fmt::format("A {} board with --first-click {} has no room for --mines {}; use at most {}.",
                        to_text(level.size), flags.first_click, level.mines, most));
    }

    const Simulation run = simulate(flags.batch.plan(default_minesweeper_games),
                                    [&] { return minesweeper::simulated_player(level.size, settings); });
    const ClickTally clicks = count_clicks(level.size, settings, run.plan);
    if (flags.batch.json) {
        auto json = json_of(run);
        json.update({{"game", "minesweeper"},
                     {"board", to_text(level.size)},
                     {"mines", level.mines},
                     {"first_click", flags.first_click},
                     {"strategy", name_of(settings.strategy)},
                     {"effort", settings.effort}});
        json.update(json_of_clicks(clicks));
        print_result(json_line(json));
    } else {
        print_result(fmt::format(
            "Minesweeper {}, mines {}, first click {}, strategy {}.\n{}{:.1f} plain clicks a game.\n{}{}",
            to_text(level.size), level.mines, flags.first_click, name_of(settings.strategy), wins_line(run),
            run.tally.mean_steps(), clicks_line(clicks), cost_line(run)));
    }
    return ExitCode::done;
}

}  // namespace

void add_simulate_minesweeper(Command& simulate) {
    const auto flags = std::make_shared<SimulateMinesweeperFlags>();
    Command command = simulate.subcommand(
        "minesweeper", "Play Minesweeper without a screen and report the win rate",
        {"gridpilot simulate minesweeper --level expert --games 10000",
         "gridpilot simulate minesweeper --board 100x100 --mines 2000 --first-click opening --games 20",
         "gridpilot simulate minesweeper --strategy chains --seed 7 --json"});
    command.choice("--level", flags->level, {"beginner", "intermediate", "expert"},
                   "9x9 with 10 mines, 16x16 with 40, or 30x16 with 99 (default expert)");
    command.size("--board", flags->board, "Columns and rows, in place of a level");
    command.number("--mines", flags->mines, 0, limits::board_cells, "Mines on the board");
    command.choice("--first-click", flags->first_click, {first_click_words.begin(), first_click_words.end()},
                   "The first cell is no mine, is a zero, or may be anything (default safe)");
    command.choice("--strategy", flags->strategy, minesweeper::strategy_names(),
                   "How to guess (default best)");
    command.number(
        "--effort", flags->effort, minesweeper::least_effort, minesweeper::most_effort,
        fmt::format("How far `best` searches, from {} to {} (default {})", minesweeper::least_effort,
                    minesweeper::most_effort, minesweeper::default_effort));
    flags->batch.declare(command, default_minesweeper_games);
    command.action([flags] { return simulate_minesweeper(*flags); });
}

}  // namespace gridpilot::cli
