#include "tests/support/detection.hpp"

#include <gmock/gmock.h>

#include "board/grid_text.hpp"
#include "tests/scoring/distortion.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/vision/built_in.hpp"

namespace gridpilot::testing {
namespace {

struct Drawn {
    Board board;
    cv::Mat picture;
};

Drawn drawn(const std::string& skin, Size size, int pitch = 16) {
    const Board board = jumbled_board(built_in(skin), size);
    return {board, minesweeper_picture(built_in(skin), board, pitch)};
}

TEST(MinesweeperDetector, TellsTheSkinsApartAndReadsEveryKindOfCell) {
    const std::map<std::string, int> pitches{
        {"winemine", 16},  {"xdemineur", 21},  {"sgt-mines", 20}, {"gnome-mines", 33},    {"xp", 16},
        {"win7-blue", 32}, {"win7-green", 32}, {"kmines", 28},    {"kmines-classic", 28}, {"xp-night", 16}};
    for (const auto& [skin, pitch] : pitches) {
        const Drawn game = drawn(skin, {13, 11}, pitch);
        const std::vector<Detection> found = detect(game.picture, built_in()).boards;
        ASSERT_EQ(found.size(), 1U) << skin;
        EXPECT_EQ(found[0].profile->name, skin);
        EXPECT_EQ(found[0].geometry, Geometry::regular({minesweeper_margin, minesweeper_margin},
                                                       {1.0 * pitch, 1.0 * pitch}, {13, 11}))
            << skin;
        EXPECT_FALSE(found[0].occluded_sides.any() || found[0].cut_off.any()) << skin;
        EXPECT_EQ(to_text(read_board(found[0], game.picture)), to_text(game.board)) << skin;
    }
}

TEST(MinesweeperDetector, ReadsBoardsOfAnyShape) {
    for (const Size size : {Size{4, 4}, Size{5, 24}, Size{40, 5}, Size{100, 60}}) {
        const Drawn game = drawn("sgt-mines", size, 20);
        EXPECT_EQ(read_minesweeper(game.picture), to_text(game.board));
    }
}

TEST(MinesweeperDetector, UndoesScalingCompressionAndANightLight) {
    const Drawn game = drawn("xp", {12, 10});
    for (const Distortion& distortion : std::vector<Distortion>{{1.25}, {2.6}, {1.5, 75}, {1, 0, 0.45}}) {
        EXPECT_EQ(read_minesweeper(distortion.applied_to(game.picture)), to_text(game.board))
            << distortion.name();
    }
}

TEST(MinesweeperDetector, FindsEachBoardOnADesktopAndARegionPicksOne) {
    const Drawn second = drawn("xp", {9, 9});
    cv::Mat desktop = on_desktop(drawn("winemine", {30, 16}).picture);
    second.picture.copyTo(desktop(cv::Rect({1400, 600}, second.picture.size())));
    EXPECT_EQ(detect(desktop, built_in()).boards.size(), 2U);

    const std::vector<Detection> found =
        detect(desktop, built_in(), {{.region = Rect{1380, 590, 400, 400}}}).boards;
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].geometry.origin(), (RealPoint{1400 + minesweeper_margin, 600 + minesweeper_margin}));
}

TEST(MinesweeperDetector, ARegionAndASizeSettleABoardTooSmallToRepeat) {
    const Drawn game = drawn("winemine", {2, 2});
    const std::vector<Detection> found =
        detect(game.picture, built_in(), {{Rect{minesweeper_margin, minesweeper_margin, 32, 32}, Size{2, 2}}})
            .boards;
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(read_board(found[0], game.picture), game.board);
}

TEST(MinesweeperDetector, SeesNoBoardInTextNoiseTablesOrScraps) {
    cv::Mat noise(400, 400, CV_8UC4);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    std::vector<cv::Mat> pictures{on_desktop({}), noise, noise(cv::Rect(0, 0, 1, 1)),
                                  noise(cv::Rect(0, 0, 400, 3)), noise(cv::Rect(0, 0, 37, 41))};
    for (const int paper : {0, 120, 225, 255}) {
        cv::Mat cell(24, 24, CV_8UC4, cv::Scalar::all(160));
        cell(cv::Rect(1, 1, 23, 23)) = cv::Scalar::all(paper);
        pictures.push_back(cv::repeat(cell, 12, 12));
    }
    for (std::size_t at = 0; at < pictures.size(); ++at)
        EXPECT_EQ(read_minesweeper(pictures[at]), "no board") << at;
}

TEST(MinesweeperDetector, NeverTakesAPartlyHiddenBoardForASmallerOne) {
    const Drawn game = drawn("xp", {20, 14});
    const int far = minesweeper_margin + 20 * 16;
    for (const cv::Rect cover :
         {cv::Rect(0, 0, 999, minesweeper_margin + 48), cv::Rect(0, 0, minesweeper_margin + 40, 999),
          cv::Rect(far - 32, minesweeper_margin, 32, 14 * 16), cv::Rect(0, 0, 170, 250),
          cv::Rect(200, 0, 50, 999), cv::Rect(150, 130, 90, 70)}) {
        cv::Mat picture = game.picture.clone();
        picture(cover & cv::Rect({}, picture.size())) = cv::Scalar::all(238);
        EXPECT_THAT(read_minesweeper(picture), ::testing::AnyOf("hidden", ::testing::HasSubstr("~")))
            << cover;
    }
}

TEST(MinesweeperDetector, NamesTheSidesWhereThePictureCutsTheBoard) {
    const Drawn game = drawn("xp", {20, 14});
    for (const int stub : {0, 8}) {
        const cv::Rect crop(0, 0, minesweeper_margin + 10 * 16 + stub, game.picture.rows);
        const std::vector<Detection> found = detect(game.picture(crop), built_in()).boards;
        ASSERT_EQ(found.size(), 1U);
        EXPECT_EQ(found[0].geometry.cells(), (Size{10, 14}));
        EXPECT_EQ(found[0].cut_off, Sides{.right = true});
        EXPECT_FALSE(found[0].occluded_sides.any());
    }
}

TEST(MinesweeperDetector, TheEarlierProfileWinsATie) {
    std::vector<Profile> profiles{built_in("winemine"), built_in("winemine")};
    profiles[0].name = "mine";
    EXPECT_EQ(detect(drawn("winemine", {9, 9}).picture, profiles).boards.at(0).profile->name, "mine");
}

}  // namespace
}  // namespace gridpilot::testing
