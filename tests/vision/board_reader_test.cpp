#include <gmock/gmock.h>

#include "tests/support/minesweeper_picture.hpp"
#include "tests/vision/mistreatment.hpp"

namespace gridpilot::testing {
namespace {

Sighting sighting_of(const Profile& profile, Size cells, double pitch) {
    return {&profile, Geometry::regular({minesweeper_margin, minesweeper_margin}, {pitch, pitch}, cells)};
}

TEST(BoardReader, LooksAgainOnlyAtCellsWhosePixelsChanged) {
    const Profile& profile = built_in("winemine");
    Board board({9, 9}, Cell::covered);
    BoardReader reader(sighting_of(profile, board.size(), 16));
    EXPECT_EQ(reader.read(minesweeper_picture(profile, board, 16)).repainted.size(), 81U);
    EXPECT_TRUE(reader.read(minesweeper_picture(profile, board, 16)).repainted.empty());

    board[{3, 4}] = Cell::two;
    board[{8, 8}] = Cell::flag;
    const Reading& reading = reader.read(minesweeper_picture(profile, board, 16));
    EXPECT_THAT(reading.repainted, ::testing::ElementsAre(Point{3, 4}, Point{8, 8}));
    EXPECT_EQ(reading.board, board);
}

TEST(BoardReader, APointerOverACellMakesItUnknownInEverySkin) {
    for (const Profile& profile : built_in()) {
        if (profile.game != Game::minesweeper) continue;
        for (const Cell under : {Cell::covered, Cell::zero, Cell::two}) {
            cv::Mat picture = minesweeper_picture(profile, Board({1, 1}, under), 24);
            const std::vector<cv::Point> arrow{{6, 3},   {6, 19},  {10, 16}, {13, 22},
                                               {15, 21}, {12, 15}, {17, 14}};
            cv::Mat cell = picture(cv::Rect(minesweeper_margin, minesweeper_margin, 24, 24));
            cv::fillPoly(cell, arrow, cv::Scalar::all(255));
            cv::polylines(cell, arrow, true, cv::Scalar::all(0));
            EXPECT_EQ(BoardReader(sighting_of(profile, {1, 1}, 24)).read(picture).misses.size(), 1U)
                << profile.name << " " << name_of(under);
        }
    }
}

TEST(BoardReader, ALookThatTheProfileLacksIsUnknownWithItsNearestMiss) {
    const Profile& whole = built_in("xp");
    for (int digit = 0; digit <= 8; ++digit) {
        Profile lacking = whole;
        lacking.tolerance = {};
        std::erase_if(lacking.looks, [&](const Look& look) { return look.cell == number_cell(digit); });
        BoardReader reader(sighting_of(lacking, {1, 1}, 16));
        const Reading& reading =
            reader.read(minesweeper_picture(whole, Board({1, 1}, number_cell(digit)), 16));
        ASSERT_EQ(reading.misses.size(), 1U) << digit;
        EXPECT_NE(reading.misses[0].nearest, Cell::unknown);
        EXPECT_GT(reading.misses[0].distance, 1);
    }
}

TEST(BoardReader, TwoKindsThatLookAlikeAreUnknown) {
    Profile profile = built_in("winemine");
    profile.looks.push_back({.cell = Cell::seven, .tile = tile_of(profile, Cell::one)});
    BoardReader reader(sighting_of(profile, {1, 1}, 16));
    EXPECT_EQ(reader.read(minesweeper_picture(profile, Board({1, 1}, Cell::one), 16)).misses.size(), 1U);
}

TEST(BoardReader, CellsOutsideAShrunkenPictureAreUnknown) {
    const Profile& profile = built_in("winemine");
    const cv::Mat picture = minesweeper_picture(profile, Board({4, 4}, Cell::covered), 16);
    BoardReader reader(sighting_of(profile, {4, 4}, 16));
    EXPECT_EQ(reader.read(picture).misses.size(), 0U);
    EXPECT_EQ(reader.read(picture.colRange(0, minesweeper_margin + 40)).misses.size(), 8U);
    EXPECT_EQ(reader.read(picture(cv::Rect(0, 0, 9, 9))).misses.size(), 16U);
    EXPECT_EQ(reader.read(picture).misses.size(), 0U);
}

}  // namespace
}  // namespace gridpilot::testing
