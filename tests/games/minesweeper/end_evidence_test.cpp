#include "games/minesweeper/learn/end_evidence.hpp"

#include <gmock/gmock.h>

#include "board/grid_text.hpp"
#include "tests/support/drawn_mines.hpp"

namespace gridpilot::minesweeper {
namespace {

using ::testing::ElementsAre;

/// A game of 6x4 with mines at [4, 0] and [5, 3], after its opening.
class MovesWithNoProfile : public ::testing::Test {
protected:
    void SetUp() override {
        const LastMove opening = move({0, 0}, true, "...1##\n...1##\n....1#\n....1#\n");
        ASSERT_FALSE(opening.effect.shows_end());
        reader_.accept(opening.picture, opening.effect);
        ASSERT_TRUE(labels_.explain(reader_.board()));
        for (const Point cell : opening.effect.opened) labels_.note_safe(reader_.board().looks[cell]);
    }

    static GridPicture picture_of(const std::string& grid) {
        const Board board = parse_position(grid, "grid").board;
        return GridPicture::of(testing::DrawnMines::picture_of(board),
                               testing::DrawnMines::geometry(board.size()));
    }

    LastMove move(Point cell, bool guess, const std::string& grid) {
        LastMove last{labels_.read(reader_.board()), {cell}, guess, picture_of(grid)};
        last.effect = reader_.read(last.picture, last.clicked, guess);
        return last;
    }

    LookLabels labels_;
    ChangeReader reader_{labels_, as_new_game(picture_of("######\n######\n######\n######\n")).value()};
};

TEST_F(MovesWithNoProfile, AnOpeningIsReadWhole) {
    EXPECT_EQ(to_text(labels_.read(reader_.board())), "...1##\n...1##\n....1#\n....1#\n");
}

TEST_F(MovesWithNoProfile, AClickWithNoAnswerOpensNothing) {
    const MoveEffect effect = move({4, 1}, false, "...1##\n...1##\n....1#\n....1#\n").effect;
    EXPECT_THAT(effect.unanswered, ElementsAre(Point{4, 1}));
    EXPECT_TRUE(effect.opened.empty());
    EXPECT_FALSE(effect.shows_end());
}

TEST_F(MovesWithNoProfile, ALossThatUncoversEveryCellIsNoWin) {
    const LastMove last = move({5, 3}, true, "...1*1\n...111\n....11\n....1*\n");
    EXPECT_TRUE(last.effect.shows_end());
    EXPECT_TRUE(is_loss(last, labels_));
    EXPECT_FALSE(cleared_board(last, labels_));
    EXPECT_THAT(study_loss(last, reader_, labels_).examples,
                ::testing::Contains(::testing::Field(&Example::kind, Cell::mine)));
}

TEST_F(MovesWithNoProfile, TheLastSafeClickWinsWhateverItsCellThenShows) {
    const LastMove before = move({4, 1}, false, "...1##\n...11#\n....1#\n....1#\n");
    EXPECT_FALSE(cleared_board(before, labels_));
    LastMove last{parse_position("...1#1\n...111\n....1#\n....1#\n", "grid").board, {{5, 2}}, false};
    for (const char* shown : {"...1F1\n...111\n....11\n....1F\n", "...1F1\n...111\n....1.\n....1F\n"}) {
        last.picture = picture_of(shown);
        last.effect = reader_.read(last.picture, last.clicked, false);
        EXPECT_TRUE(cleared_board(last, labels_)) << shown;
    }
}

TEST_F(MovesWithNoProfile, CoveredCellsThatARowHasPushedDownAreStillCovered) {
    GridPicture picture = picture_of("...1##\n...11#\n....1#\n....1#\n");
    const int from = picture.geometry.bounds_of({0, 2}).y;
    const cv::Mat moved = picture.pixels.clone();
    picture.pixels.rowRange(from, moved.rows - 2).copyTo(moved.rowRange(from + 2, moved.rows));
    picture.update(moved);
    EXPECT_FALSE(reader_.change_of(picture, {5, 3}).is_visible());
    EXPECT_TRUE(reader_.change_of(picture, {4, 1}).is_plain());
}

TEST_F(MovesWithNoProfile, ANewBoardIsNoticed) {
    EXPECT_TRUE(move({4, 1}, false, "######\n######\n######\n######\n").effect.covered_again);
}

}  // namespace
}  // namespace gridpilot::minesweeper
