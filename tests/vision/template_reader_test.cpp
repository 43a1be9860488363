#include <gmock/gmock.h>

#include "tests/support/minesweeper_picture.hpp"
#include "tests/vision/built_in.hpp"
#include "vision/template_reader.hpp"

namespace gridpilot::testing {
namespace {

Detection placed(const Profile& profile, Size cells, double pitch) {
    return detection_of(profile,
                        Geometry::regular({minesweeper_margin, minesweeper_margin}, {pitch, pitch}, cells));
}

TEST(TemplateReader, ClassifiesOnlyCellsWhosePixelsChanged) {
    const Profile& profile = built_in("winemine");
    Board board({9, 9}, Cell::covered);
    TemplateReader reader(placed(profile, board.size(), 16));
    reader.read(minesweeper_picture(profile, board, 16));
    EXPECT_EQ(reader.repainted().size(), 81U);
    reader.read(minesweeper_picture(profile, board, 16));
    EXPECT_TRUE(reader.repainted().empty());

    board[{3, 4}] = Cell::two;
    board[{8, 8}] = Cell::flag;
    const Reading& reading = reader.read(minesweeper_picture(profile, board, 16));
    EXPECT_THAT(reader.repainted(), ::testing::ElementsAre(Point{3, 4}, Point{8, 8}));
    EXPECT_EQ(reading.board, board);
}

TEST(TemplateReader, APointerOverACellMakesItUnknownInEverySkin) {
    for (const Profile& profile : built_in()) {
        if (profile.game != Game::minesweeper) continue;
        for (const Cell under : {Cell::covered, Cell::zero, Cell::two}) {
            cv::Mat picture = minesweeper_picture(profile, Board({1, 1}, under), 24);
            const std::vector<cv::Point> arrow{{6, 3},   {6, 19},  {10, 16}, {13, 22},
                                               {15, 21}, {12, 15}, {17, 14}};
            cv::Mat cell = picture(cv::Rect(minesweeper_margin, minesweeper_margin, 24, 24));
            cv::fillPoly(cell, arrow, cv::Scalar::all(255));
            cv::polylines(cell, arrow, true, cv::Scalar::all(0));
            EXPECT_EQ(TemplateReader(placed(profile, {1, 1}, 24)).read(picture).misses.size(), 1U)
                << profile.name << " " << name_of(under);
        }
    }
}

TEST(TemplateReader, ALookThatTheProfileLacksIsUnknownWithItsNearestMiss) {
    std::vector<std::string> misreadings;
    for (const Profile& whole : built_in()) {
        if (whole.game != Game::minesweeper) continue;
        for (int digit = 0; digit <= 8; ++digit) {
            const Cell cell = number_cell(digit);
            const std::string name = whole.name + ": " + std::to_string(digit);
            Profile lacking = whole;
            ASSERT_GT(std::erase_if(lacking.looks, [&](const Look& look) { return look.cell == cell; }), 0U)
                << name;
            TemplateReader reader(placed(lacking, {1, 1}, 16));
            const Reading& reading = reader.read(minesweeper_picture(whole, Board({1, 1}, cell), 16));
            if (reading.misses.empty()) {
                misreadings.push_back(name + " as " + std::string(name_of(reading.board[{0, 0}])));
                continue;
            }
            const auto& miss = reading.misses[0];
            EXPECT_NE(miss.nearest, Cell::unknown) << name;
            // Some of Windows 7's digits are near enough to match, and fail only for want of a margin.
            if (miss.distance <= (whole.name.starts_with("win7") ? 0.8 : 1))
                misreadings.push_back(name + " nearly as " + std::string(name_of(miss.nearest)));
        }
    }
    const std::vector<std::string> known_failures{"winemine: 2 nearly as 8", "winemine: 8 as 2"};
    EXPECT_EQ(misreadings, known_failures);
}

TEST(TemplateReader, TwoKindsThatLookAlikeAreUnknown) {
    Profile profile = built_in("winemine");
    profile.looks.push_back({.cell = Cell::seven, .tile = tile_of(profile, Cell::one)});
    TemplateReader reader(placed(profile, {1, 1}, 16));
    EXPECT_EQ(reader.read(minesweeper_picture(profile, Board({1, 1}, Cell::one), 16)).misses.size(), 1U);
}

TEST(TemplateReader, CellsOutsideAShrunkenPictureAreUnknown) {
    const Profile& profile = built_in("winemine");
    const cv::Mat picture = minesweeper_picture(profile, Board({4, 4}, Cell::covered), 16);
    TemplateReader reader(placed(profile, {4, 4}, 16));
    EXPECT_EQ(reader.read(picture).misses.size(), 0U);
    EXPECT_EQ(reader.read(picture.colRange(0, minesweeper_margin + 40)).misses.size(), 8U);
    EXPECT_EQ(reader.read(picture(cv::Rect(0, 0, 9, 9))).misses.size(), 16U);
    EXPECT_EQ(reader.read(picture).misses.size(), 0U);
}

}  // namespace
}  // namespace gridpilot::testing
