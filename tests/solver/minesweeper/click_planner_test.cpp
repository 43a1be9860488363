#include <gtest/gtest.h>

#include "board/grid_text.hpp"
#include "solver/minesweeper/clicks/click_count.hpp"
#include "tests/support/minefield.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr ClickStyle patient_style{.chord = true, .patient = true};

/// Any style, on boards where the user has left flags and question marks, right or wrong.
TEST(ClickPlanner, AlwaysMovesAndAddsNoRisk) {
    int chords = 0;
    for (int seed = 0; seed < 120; ++seed) {
        Random random(seed);
        const Size size{5 + random.below(20), 5 + random.below(10)};
        const ClickStyle style{random.below(4) == 0, random.below(4) > 0, random.below(2) == 0};
        Solver solver({.mines = size.area() / 6, .strategy = Strategy::safest});
        testing::Minefield field(size, size.area() / 6, seed);
        field.click({2, 2}, Button::primary);
        for (int marks = seed % 3 * 6; marks > 0; --marks) {
            const Point cell{random.below(size.width), random.below(size.height)};
            for (int clicks = 1 + random.below(2); clicks > 0; --clicks) field.click(cell, Button::secondary);
        }
        while (!field.won() && !field.lost()) {
            const Board before = field.board();
            const Decision decision = solver.decide(before).value();
            const Clicks clicks = plan_clicks(before, decision, style);
            for (const Point cell : clicks.unflag) field.click(cell, Button::secondary);
            for (const Point cell : clicks.flag) {
                ASSERT_TRUE(field.is_mine(cell) && field.board()[cell] == Cell::covered) << seed;
                field.click(cell, Button::secondary);
            }
            for (const Point cell : clicks.chord) {
                const auto is_flag = [](Cell near) { return near == Cell::flag; };
                ASSERT_EQ(before[cell], number_cell(field.board().count_neighbours(cell, is_flag))) << seed;
                field.click(cell, Button::middle);
            }
            for (const Point cell : clicks.open) {
                ASSERT_FALSE(field.won() && std::ssize(decision.mines) == size.area() / 6) << seed;
                field.click(cell, Button::primary);
            }
            chords += static_cast<int>(clicks.chord.size());
            ASSERT_TRUE(style.chord || clicks.chord.empty());
            ASSERT_TRUE(decision.guess || !field.lost()) << seed;
            ASSERT_NE(field.board(), before) << seed;
        }
    }
    EXPECT_GT(chords, 100);
}

TEST(ClickPlanner, LetsAnOpeningEndBeforeTheLastClick) {
    const Board board = parse_position("##1.1###\n111.1###\n", "grid").board;
    const Decision decision{.open = {{0, 0}, {6, 0}, {7, 0}, {5, 1}, {6, 1}, {7, 1}},
                            .mines = {{1, 0}, {5, 0}}};
    const std::vector<Point> first = plan_clicks(board, decision, {}).open;
    EXPECT_EQ(first.size(), 2);
    EXPECT_EQ(std::ranges::count(first, Point{7, 0}) + std::ranges::count(first, Point{7, 1}), 1);
}

ClickCount total_over_expert_boards(const ClickStyle& style) {
    ClickCounter counter({30, 16}, {.mines = 99, .strategy = Strategy::safest});
    counter.survives_guesses = true;
    ClickCount total;
    for (int game = 0; game < 20; ++game) {
        const ClickCount count = counter.play(Random::for_game(5, game), style, weights_for(style)).value();
        total = {total.clicks + count.clicks, total.batches + count.batches, total.three_bv + count.three_bv};
    }
    return total;
}

TEST(ClickPlanner, EachStyleMakesItsOwnTrade) {
    const ClickCount patient = total_over_expert_boards(patient_style);
    const ClickCount hasty = total_over_expert_boards({.chord = true});
    const ClickCount plain = total_over_expert_boards({});
    EXPECT_GT(patient.three_bv, 1.14 * patient.clicks);
    EXPECT_GT(hasty.three_bv, 1.04 * hasty.clicks);
    EXPECT_LT(hasty.batches, 0.6 * patient.batches);
    EXPECT_GE(plain.clicks, plain.three_bv);
    EXPECT_LT(plain.clicks, 1.2 * plain.three_bv);
}

}  // namespace
}  // namespace gridpilot::minesweeper
