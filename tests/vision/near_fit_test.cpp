// What only resembles a built-in skin is never handed on for play.
#include <gtest/gtest.h>

#include "platform/image.hpp"
#include "tests/scoring/corpus.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"
#include "tests/vision/built_in.hpp"

namespace gridpilot::testing {
namespace {

/// The profile that `play` would take, or "".
std::string played_as(const cv::Mat& window, const std::string& title = "A page") {
    const std::optional<Detection> best =
        detect(window, built_in(), {.lenient = true, .title = title}).best();
    return best ? best->profile->name : "";
}

cv::Mat new_board(const Profile& profile, Size size = {9, 9}) {
    return minesweeper_picture(profile, Board(size, Cell::covered), 24);
}

cv::Mat chequered_page(Size squares) {
    constexpr int pitch = 30;
    cv::Mat page(squares.height * pitch + 80, squares.width * pitch + 80, CV_8UC4, cv::Scalar::all(255));
    for (const auto [x, y] : points_in(squares)) {
        page({40 + x * pitch, 40 + y * pitch, pitch, pitch}) =
            (x + y) % 2 == 0 ? cv::Scalar(0x51, 0xd7, 0xaa, 255) : cv::Scalar(0x49, 0xd1, 0xa2, 255);
    }
    return page;
}

TEST(NearFit, ANewBoardNeedsTheSkinsOwnColoursAndFrame) {
    for (const std::string skin : {"xp", "winemine", "xdemineur", "sgt-mines", "gnome-mines"}) {
        SCOPED_TRACE(skin);
        Profile profile = built_in(skin);
        EXPECT_EQ(played_as(new_board(profile)), skin);
        EXPECT_EQ(played_as(new_board(profile) * 0.93), "");
        profile.frame = {{40, 90, 200}};
        EXPECT_EQ(played_as(new_board(profile)), "");
    }
}

TEST(NearFit, IsStillReadAndIsPlayedOnceTheUserNamesTheProfile) {
    const cv::Mat darker = new_board(built_in("xp")) * 0.95;
    const Detections found = detect(darker, built_in());
    ASSERT_TRUE(found.boards.empty() && found.near_fit);
    EXPECT_NE(std::string(near_fit_error(*found.near_fit, "it").what()).find("--profile xp"),
              std::string::npos);
    EXPECT_EQ(read_board(detect_in_image(darker, "it", built_in(), {}), darker),
              Board({9, 9}, Cell::covered));
    EXPECT_TRUE(detect_with(built_in("xp"), darker, {}));
}

TEST(NearFit, TheSkinsOwnDigitsProveItInAnyFrame) {
    Profile profile = built_in("xp");
    profile.frame = {{40, 90, 200}};
    EXPECT_EQ(played_as(minesweeper_picture(profile, jumbled_board(profile, {9, 9}), 16)), "xp");
}

TEST(NearFit, StrangeDigitsCountAgainstExactCoveredCells) {
    cv::Mat picture = new_board(built_in("xp"));
    for (int x = 2; x < 7; ++x) {
        cv::putText(picture, "%", {minesweeper_margin + 24 * x + 6, minesweeper_margin + 24 * 4 + 17},
                    cv::FONT_HERSHEY_SIMPLEX, 0.45, cv::Scalar(200, 0, 200, 255), 2);
    }
    EXPECT_EQ(played_as(picture), "");
}

TEST(NearFit, AChequeredPageIsGooglesMinesweeperOnlyAtOneOfItsSizes) {
    EXPECT_EQ(played_as(chequered_page({18, 14})), "google");
    EXPECT_EQ(played_as(chequered_page({17, 15})), "");
}

TEST(NearFit, ASnakeThatHasCrashedIsNoMinesweeper) {
    cv::Mat page = chequered_page({17, 15});
    cv::line(page, {420, 265}, {545, 265}, cv::Scalar(200, 60, 130, 255), 20);
    cv::circle(page, {325, 415}, 12, cv::Scalar(20, 20, 20, 255), cv::FILLED);
    EXPECT_EQ(played_as(page), "google-snake");
}

TEST(NearFit, ADarkPageIsNsnakesMenuOnlyByItsTitle) {
    cv::Mat page(500, 600, CV_8UC4, cv::Scalar::all(255));
    page({50, 50, 400, 400}) = cv::Scalar(0, 0, 0, 255);
    page({225, 240, 50, 25}) = cv::Scalar(0, 255, 0, 255);
    EXPECT_EQ(played_as(page), "");
    EXPECT_EQ(played_as(page, "nsnake"), "nsnake");
}

TEST(NearFit, AGreyWindowWithAFieldInItsMiddleIsNoStartScreen) {
    cv::Mat window(300, 400, CV_8UC4, cv::Scalar::all(192));
    window({140, 138, 120, 24}) = cv::Scalar::all(255);
    EXPECT_EQ(played_as(window), "");
}

TEST(NearFit, AnOutlinedTileWithADigitIsNoSnake) {
    for (const int side : {28, 32, 36}) {
        cv::Mat page(200, 200, CV_8UC4, cv::Scalar::all(255));
        page({80, 80, side + 8, side + 8}) = cv::Scalar(168, 168, 168, 255);
        page({84, 84, side, side}) = cv::Scalar::all(255);
        page({92, 92, 4, 12}) = cv::Scalar(0, 192, 0, 255);
        EXPECT_EQ(played_as(page), "") << side;
    }
}

TEST(NearFit, OtherPeoplesGamesArePlayedOnlyIfAProfileWasMadeForThem) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    for (const LabelledPicture& picture : shared_pictures()) {
        // These mix skins, or have other colours than the profile.
        if (picture.skin == "wild/public" || picture.name == "wild/google-snake/public-vivid" ||
            !picture.label)
            continue;
        EXPECT_EQ(played_as(load_image(picture.file)).empty(), !has_profile(picture.skin)) << picture.name;
    }
}

}  // namespace
}  // namespace gridpilot::testing
