#include "solver/minesweeper/simulator.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <stdexcept>

#include "solver/minesweeper/solver.hpp"
#include "tests/bench/dealer.hpp"
#include "tests/solver/minesweeper/visible_board.hpp"

namespace gridpilot::minesweeper {
namespace {

Tally simulated(Size size, const Settings& settings, const BatchPlan& plan) {
    return play_batch(plan, [&] { return simulated_player(size, settings); });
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

TEST(Simulator, ShowsTheNumbersOfItsOwnMines) {
    SimulatedGame game({30, 16}, {.mines = 99});
    game.start(Random(1));
    const KnownBoard& known = game.reasoner().known();
    const Board board = visible_board(game);
    int mines = 0;
    for (const Point cell : board.points()) {
        int around = 0;
        board.for_each_neighbour(cell,
                                 [&](Point near) { around += game.is_mine(known.index_of(near)) ? 1 : 0; });
        ASSERT_EQ(game.number_at(known.index_of(cell)), around);
        mines += game.is_mine(known.index_of(cell)) ? 1 : 0;
    }
    EXPECT_EQ(mines, 99);
}

// The benchmarks and the fitting judge a guess by such deals.
TEST(Dealer, KeepsEveryNumberAndGivesEachCellItsRisk) {
    SimulatedGame game({9, 9}, {.mines = 20});
    game.start(Random(1));
    ASSERT_TRUE(game.open_safe_cells());
    const KnownBoard& known = game.reasoner().known();
    const Board board = visible_board(game);
    const auto risks = Solver({.mines = 20}).analyse(board).value().probabilities;
    constexpr int deals = 4000;
    Grid<double> shares(board.size(), 0);
    Dealer dealer;
    Random random(2);
    for (int deal = 0; deal < deals; ++deal) {
        dealer.deal(game, random);
        ASSERT_EQ(visible_board(game), board);
        for (const Point cell : board.points())
            shares[cell] += game.is_mine(known.index_of(cell)) ? 1.0 / deals : 0;
    }
    for (const Point cell : board.points()) EXPECT_NEAR(shares[cell], risks[cell].value_or(0), 0.03);
}

// If play was meant to change, raise `solver_version` and put both new numbers here.
TEST(Simulator, PlaysAsItsVersionSays) {
    const Tally tally = simulated({30, 16}, {.mines = 99}, {.games = 100});
    EXPECT_EQ(solver_version, 6);
    EXPECT_EQ(tally.signature, 3734438657724158494U);
}

// The strength that `simulate` reports is the strength that `engine` and `play` have.
TEST(Simulator, GuessesAsAFreshSolverDoesFromTheBoardAlone) {
    for (const Strategy strategy : {Strategy::best, Strategy::safest}) {
        const Settings settings{.mines = 99, .strategy = strategy};
        SimulatedGame game({30, 16}, settings);
        for (int number = 0; number < 40; ++number) {
            for (game.start(Random::for_game(1, number)); game.open_safe_cells();) {
                const Decision decision = Solver(settings).analyse(visible_board(game)).value().decision;
                const CellIndex guess = game.reasoner().guess().value().cell;
                ASSERT_TRUE(decision.guess);
                ASSERT_EQ(game.reasoner().known().index_of(decision.open.at(0)), guess);
                game.click(guess);
            }
        }
    }
}

// The seeds fix the outcomes. The margins are about three standard errors, so any solver as strong passes
// too.
TEST(LongStrength, EachStrategyWinsItsShareOfExpertGames) {
    const auto win_rate = [](Strategy strategy) {
        return simulated({30, 16}, {.mines = 99, .strategy = strategy}, {10'000, 1, 2}).win_rate();
    };
    EXPECT_NEAR(win_rate(Strategy::chains), 0.20, 0.015);
    EXPECT_GT(win_rate(Strategy::safest), 0.36);
    EXPECT_GT(win_rate(Strategy::best), 0.395);
}

}  // namespace
}  // namespace gridpilot::minesweeper
