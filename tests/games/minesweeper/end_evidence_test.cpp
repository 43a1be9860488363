#include <gtest/gtest.h>

#include "board/grid_text.hpp"
#include "games/minesweeper/learn/end_evidence.hpp"
#include "tests/support/drawn_mines.hpp"

namespace gridpilot::minesweeper {
namespace {

/// The last board of a game as it reads once its end has been weighed. Only the looks before it are known.
std::string labelled_end(const std::string& before, Point clicked, bool proved_safe,
                         const std::string& after) {
    CellClusters looks;
    const auto clusters_of = [&](const Board& board) {
        return looks.assign(testing::DrawnMines::picture_of(board),
                            testing::DrawnMines::geometry(board.size()));
    };
    const Board known = parse_position(before, "before").board;
    const LastMove last{
        clusters_of(known), {clicked}, proved_safe, clusters_of(parse_position(after, "after").board)};
    LabelSolver labels;
    for (const Point cell : known.points()) labels.name(last.before[cell], known[cell]);
    return to_text(with_end_looks(labels, {&last, 1}, looks).read(last.after));
}

TEST(EndEvidence, TheLookOfAStruckCellIsAMine) {
    EXPECT_EQ(labelled_end("####\n1###\n", {0, 0}, false, "*#*#\n1###\n"), "*#*#\n1###\n");
}

TEST(EndEvidence, ALookThatAlsoLiesOnASafeCellIsNoMine) {
    EXPECT_EQ(labelled_end("####\n1###\n", {0, 0}, false, "*###\n1*##\n"), "~###\n1~##\n");
}

TEST(EndEvidence, WhatAWinPutsOnItsMinesIsAFlag) {
    EXPECT_EQ(labelled_end("#1..\n11.#\n", {3, 1}, true, "F1..\n11..\n"), "F1..\n11..\n");
}

}  // namespace
}  // namespace gridpilot::minesweeper
