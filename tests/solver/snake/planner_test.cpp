#include "board/text.hpp"
#include "solver/snake/simulator.hpp"
#include "tests/solver/snake/referee.hpp"

namespace gridpilot::snake::testing {
namespace {

using Rules = snake::Setup;  // Inside a test, `Setup` is GoogleTest's.

constexpr std::array all_strategies{Strategy::best, Strategy::cycle, Strategy::shortcut, Strategy::flow};

constexpr std::array safe_strategies{Strategy::best, Strategy::cycle, Strategy::shortcut};

Tally simulate_games(const Rules& rules, int games, std::uint64_t seed = 1) {
    return play_batch({.games = games, .seed = seed}, [&] { return simulated_player(rules); });
}

Rules walled(std::string_view text) {
    const Board board = board_from(text);
    return {.size = board.size(), .walls = cells_of_kind(board, Cell::wall)};
}

std::vector<Rules> rules_that_promise_a_full_board() {
    return {{.size = {2, 2}},
            {.size = {3, 3}},
            {.size = {2, 7}},
            {.size = {8, 8}},
            {.size = {7, 6}, .rules = {.tail_entry = true}},
            {.size = {7, 7}},
            {.size = {7, 9}, .rules = {.tail_entry = true}},
            {.size = {7, 5}, .rules = {.wrap = true}},
            {.size = {12, 12}, .rules = {.growth = 5}},
            {.size = {8, 8}, .foods = 5},
            {.size = {9, 9}, .rules = {.growth = 3, .tail_entry = true}, .foods = 4},
            walled("########\n#......#\n#......#\n#......#\n########"),
            walled("........\n........\n..####..\n..####..\n........\n........"),
            walled("......##\n........\n...##...\n........\n........\n#.......\n#.......")};
}

void expect_no_loss(int games) {
    for (Rules rules : rules_that_promise_a_full_board()) {
        for (const Strategy strategy : safe_strategies) {
            rules.strategy = strategy;
            EXPECT_EQ(simulate_games(rules, games).won, games)
                << to_text(rules.size) << " " << name_of(strategy);
        }
    }
}

TEST(SnakeStrategies, FillTheBoardUnderEveryRule) {
    expect_no_loss(20);
}

TEST(LongSnakeStrategies, FillTheBoardUnderEveryRule) {
    expect_no_loss(1000);
}

TEST(SnakeStrategies, AnOddBoardIsFullAtOneShortUnlessTheSnakeCanWait) {
    EXPECT_EQ(winning_length({.size = {17, 15}}), 254);
    EXPECT_EQ(winning_length({.size = {17, 15}, .rules = {.tail_entry = true}}), 255);
    EXPECT_EQ(winning_length({.size = {17, 15}, .rules = {.wrap = true}}), 255);
    EXPECT_EQ(winning_length({.size = {17, 16}}), 272);
}

TEST(SnakeStrategies, RecoverFromAnyShortStart) {
    Random random(5);
    for (int game = 0; game < 60; ++game) {
        const State start = random_state({8, 7}, 0, 3 + game % 2, {}, random);
        EXPECT_TRUE(grows_to(56, start, safe_strategies.at(game % 3), Random(game)))
            << to_text(to_board(start));
    }
}

/// Whether any moves, eating nothing, keep the snake alive this long.
bool can_survive(const State& state, int moves) {
    return moves == 0 || std::ranges::any_of(all_directions, [&](Direction move) {
               State next = state;
               return advance(next, move) != MoveResult::died && can_survive(next, moves - 1);
           });
}

TEST(SnakePlanner, GivesALegalPlanFromAnyStateAndTheSameOneAgain) {
    Random random(6);
    for (const Strategy strategy : all_strategies) {
        Planner planner(strategy);
        for (int trial = 0; trial < 400; ++trial) {
            const SnakeRules rules{random.below(4), random.below(3) == 0, random.below(2) == 0};
            State state = random_state({1 + random.below(7), 3 + random.below(5)}, random.below(3),
                                       1 + random.below(25), rules, random);
            state.owed = random.below(3);
            place_foods(state, random.below(3), random);
            SCOPED_TRACE(to_text(to_board(state)));
            const Plan plan = planner.plan(state);
            ASSERT_EQ(plan.moves, Planner(strategy).plan(state).moves);
            ASSERT_FALSE(plan.moves.empty());
            ASSERT_EQ(plan.method == Method::doomed, !can_survive(state, 1));
            if (plan.method == Method::doomed) continue;
            for (std::size_t i = 0; i < plan.moves.size(); ++i) {
                const MoveResult step = advance(state, plan.moves[i]);
                ASSERT_TRUE(step == MoveResult::moved ||
                            (step == MoveResult::ate && i + 1 == plan.moves.size()));
            }
        }
    }
}

TEST(SnakePlanner, SafeMovesKeepAliveAnySnakeThatCanLive) {
    Random random(7);
    for (int trial = 0; trial < 400; ++trial) {
        State state = random_state({6, 5}, 0, 5 + random.below(20), {.tail_entry = trial % 3 == 0}, random);
        if (!can_survive(state, 30)) continue;
        SCOPED_TRACE(to_text(to_board(state)));
        Planner planner(all_strategies.at(trial % 4));
        for (int move = 0; move < 60; ++move)
            ASSERT_EQ(advance(state, planner.safe_move(state)), MoveResult::moved);
    }
}

TEST(SnakePlanner, FlowTakesFoodInACornerAndNeverCirclesForEver) {
    EXPECT_EQ(Planner(Strategy::flow).plan(state_from("*...\n....\n....", {3, 0}, "L")).moves,
              (std::vector{Direction::left, Direction::left}));
    // `grows_to` fails the test on circling, whether or not the board is filled.
    for (int game = 0; game < 30; ++game) {
        const State start{
            .size = {6, 5 + game % 2}, .body = {{2, 2}}, .rules = {.tail_entry = game % 3 == 0}};
        grows_to(start.size.area(), start, Strategy::flow, Random(game));
    }
}

TEST(SnakePlanner, FoodThatIsWalledOffEndsTheSimulation) {
    for (const Strategy strategy : all_strategies) {
        Rules rules = walled("....#..\n....#..");
        rules.strategy = strategy;
        EXPECT_EQ(simulate_games(rules, 5).won, 0);
    }
}

TEST(SnakePlanner, FillsAGameThatGrowsAndFeedsATickLate) {
    for (int game = 0; game < 30; ++game) {
        const Size size{6 + game % 2, 7};
        State state{.size = size, .body = {{3, 3}, {2, 3}, {1, 3}}, .rules = {.tail_entry = true}};
        Planner planner(safe_strategies.at(game % 3));
        Random random(game);
        while (std::ssize(state.body) < size.area() - 1) {
            const Plan plan = planner.plan(state);
            const bool food_is_due = state.foods.empty();
            for (const Direction move : plan.moves) {
                const MoveResult step = advance(state, move);
                ASSERT_NE(step, MoveResult::died) << to_text(to_board(state));
                if (step == MoveResult::moved) continue;
                state.body.pop_back();
                state.owed = 1;
            }
            if (food_is_due) place_foods(state, 1, random);
        }
    }
}

TEST(SnakePlanner, BestCopesWithNewSegmentsPutStraightBehindTheTail) {
    const auto straighten_tail = [](State& state) {
        state.body.pop_back();
        const Point tail = state.body.back();
        const Point behind = tail + (tail - state.body[state.body.size() - 2]);
        if (state.size.contains(behind) && to_board(state)[behind] == Cell::empty) {
            state.body.push_back(behind);
        } else {
            state.owed = 1;
        }
    };
    // Such a segment can land on the head's only exit, so no planner could promise every game.
    int survived = 0;
    for (int game = 0; game < 40; ++game) {
        const State start{.size = {10, 10}, .body = {{5, 5}, {4, 5}, {3, 5}}};
        survived += grows_to(75, start, Strategy::best, Random(game), 1, straighten_tail) ? 1 : 0;
    }
    EXPECT_GE(survived, 36);
}

TEST(SnakePlanner, ReachesFoodHiddenUnderTheBody) {
    for (const Strategy strategy : all_strategies) {
        State state = state_from("......\n......\n......\n......", {0, 0}, "DDDRRR");
        state.foods = {{1, 3}};
        EXPECT_TRUE(grows_to(8, state, strategy, Random(1))) << name_of(strategy);
    }
}

TEST(LongSnakeStrength, BestLosesNoneOfTenThousandGames) {
    const std::vector<std::pair<Size, int>> batches{
        {{4, 4}, 1500}, {{5, 5}, 1500},  {{6, 6}, 2000},  {{7, 4}, 1500}, {{8, 8}, 1500},
        {{9, 7}, 1000}, {{10, 10}, 800}, {{17, 15}, 150}, {{20, 20}, 45}, {{30, 30}, 5}};
    for (const auto& [size, games] : batches)
        EXPECT_EQ(simulate_games({.size = size}, games, 2).won, games) << to_text(size);
}

}  // namespace
}  // namespace gridpilot::snake::testing
