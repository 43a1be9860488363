#include "solver/minesweeper/simulator.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

#include "solver/minesweeper/simulated_game.hpp"
#include "tests/solver/minesweeper/positions.hpp"

namespace gridpilot::minesweeper {
namespace {

Tally simulated(Size size, const Settings& settings, const BatchPlan& plan) {
    return play_batch(plan, [&] { return simulated_player(size, settings); });
}

/// What a player would see of a simulated game.
Board view_of(SimulatedGame& game) {
    const Field& field = game.reasoner().field();
    Mines mines(field.size());
    for (const Point cell : mines.points()) mines[cell] = game.is_mine(field.spot_of(cell));
    Board board(field.size(), Cell::covered);
    for (const Point cell : board.points()) {
        if (field.is_open(field.spot_of(cell))) board[cell] = number_cell(mines_around(mines, cell));
    }
    return board;
}

TEST(Batch, IsTheSameOnAnyNumberOfThreads) {
    const auto signature = [](std::uint64_t seed, int threads) {
        return simulated({16, 16}, {.mines = 45}, {60, seed, threads}).signature;
    };
    EXPECT_EQ(signature(5, 1), signature(5, 3));
    EXPECT_NE(signature(5, 1), signature(6, 1));
}

TEST(Batch, PassesOnAPlayersException) {
    const GamePlayer failing = [](Random) -> SimulatedResult { throw std::runtime_error("failed"); };
    EXPECT_THROW(play_batch({1'000'000, 1, 2}, [&] { return failing; }), std::runtime_error);
}

TEST(Batch, GivesTextbookIntervals) {
    Tally tally;
    for (int game = 0; game < 10; ++game) tally.add({.won = game < 3, .steps = 10 + game});
    EXPECT_NEAR(tally.win_rate_ci95().low, 0.1078, 1e-4);
    EXPECT_NEAR(tally.win_rate_ci95().high, 0.6032, 1e-4);
    EXPECT_DOUBLE_EQ(tally.mean_steps(), 14.5);
    EXPECT_NEAR(tally.steps_to_win_ci95().high, 11 + 1.96 / std::sqrt(3), 1e-4);
}

TEST(Simulator, KeepsThePromiseOfTheFirstClick) {
    for (const FirstClick rule : {FirstClick::safe, FirstClick::opening}) {
        for (const Size size : {Size{1, 1}, Size{2, 7}, Size{9, 9}})
            EXPECT_EQ(simulated(size, {.mines = most_mines(size, rule), .first_click = rule}, {20}).won, 20);
    }
    EXPECT_LT(simulated({9, 9}, {.mines = 80, .first_click = FirstClick::any}, {20}).won, 20);
}

// The strength that `simulate` reports is the strength that `engine` and `play` have.
TEST(Simulator, GuessesAsAFreshSolverDoesFromTheBoardAlone) {
    for (const Strategy strategy : {Strategy::best, Strategy::safest}) {
        const Settings settings{.mines = 99, .strategy = strategy};
        SimulatedGame game({30, 16}, settings);
        for (int number = 0; number < 40; ++number) {
            for (game.start(Random::for_game(1, number)); game.open_safe_cells();) {
                const Decision decision = Solver(settings).analyse(view_of(game)).value().decision;
                const Spot guess = game.reasoner().guess().value().spot;
                ASSERT_TRUE(decision.guess);
                ASSERT_EQ(game.reasoner().field().spot_of(decision.open.at(0)), guess);
                game.click(guess);
            }
        }
    }
}

}  // namespace
}  // namespace gridpilot::minesweeper
