// What the built-in skins' games do beyond showing cells.
#include <gtest/gtest.h>

#include "platform/image.hpp"
#include "play/button_places.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"
#include "tests/vision/built_in.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::testing {
namespace {

class Tutorial : public ::testing::Test {
protected:
    /// With a dark picture at a place given in pixels from the board's corner.
    [[nodiscard]] cv::Mat picture_at(cv::Point place) const {
        cv::Mat page = minesweeper_picture(built_in("google"), board_, pitch);
        const cv::Point corner = place + cv::Point(minesweeper_margin, minesweeper_margin);
        page(cv::Rect(corner, cv::Size(120, 120))) = cv::Scalar(35, 85, 65, 255);
        cv::circle(page, corner + cv::Point(60, 60), 25, cv::Scalar::all(255), 4);
        return page;
    }

    [[nodiscard]] int unread_cells(const cv::Mat& page, bool tutorial = true) const {
        Profile profile = built_in("google");
        profile.minesweeper.tutorial = tutorial;
        const Geometry geometry =
            Geometry::regular({minesweeper_margin, minesweeper_margin}, {pitch, pitch}, board_.size());
        return count_cells(read_board(detection_of(profile, geometry), page), Cell::unknown);
    }

    static constexpr int pitch = 30;
    Board board_{Size{18, 14}, Cell::covered};
};

TEST_F(Tutorial, HidesCoveredCellsOfANewBoard) {
    EXPECT_EQ(unread_cells(picture_at({210, 105})), 0);
}

TEST_F(Tutorial, IsNotAssumedOfOtherGames) {
    EXPECT_GT(unread_cells(picture_at({210, 105}), false), 0);
}

TEST_F(Tutorial, IsNoMenuThatHangsOverTheEdge) {
    EXPECT_GT(unread_cells(picture_at({15, -30})), 0);
}

TEST_F(Tutorial, IsNoSnakeOnTheSameColours) {
    cv::Mat page = minesweeper_picture(built_in("google"), board_, pitch);
    const std::vector<cv::Point> path{{205, 205}, {355, 205}, {355, 295}};
    cv::polylines(page, path, false, cv::Scalar(246, 124, 78, 255), 20);
    EXPECT_GT(unread_cells(page), 0);
}

TEST_F(Tutorial, IsGoneOnceACellIsOpen) {
    board_[{1, 1}] = Cell::one;
    EXPECT_GT(unread_cells(picture_at({210, 105})), 0);
}

TEST_F(Tutorial, OfGoogleItselfLeavesABoardToPlay) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    EXPECT_EQ(read_minesweeper(load_image(shared_dir() / "wild/shots/google-minesweeper/01.png")),
              to_text(board_));
}

TEST(BuiltInSkins, ReadTheVariantsInOtherPeoplesPictures) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    for (const auto& [name, skin] :
         {std::pair("night-mode", "xp-night"), std::pair("google-serif", "google")}) {
        const std::filesystem::path file = shared_dir() / "wild/shots/public" / name;
        const cv::Mat picture = load_image(file.string() + ".png");
        const std::optional<Detection> found = detect(picture, built_in()).best();
        ASSERT_TRUE(found) << name;
        EXPECT_EQ(found.value().profile->name, skin);
        Board label = parse_position(contents_of(file.string() + ".txt"), name).board;
        if (found.value().profile->name == "google")
            label[{4, 0}] = Cell::unknown;  // A flag is falling there.
        EXPECT_EQ(to_text(read_board(found.value(), picture)), to_text(label)) << name;
    }
}

TEST(BuiltInSkins, XpsNightModeIsItsLookAtTwoThirdsOfTheBrightness) {
    const Board board = jumbled_board(built_in("xp"), {13, 11});
    const cv::Mat picture = minesweeper_picture(built_in("xp"), board, 16) * (2.0 / 3);
    EXPECT_EQ(detect(picture, built_in()).best().value().profile->name, "xp-night");
    EXPECT_EQ(read_minesweeper(picture), to_text(board));
}

// It has no look, because one so faint would match blank cells in a damaged picture.
TEST(BuiltInSkins, ThePaleSevenOfGnomeMinesClassicThemeIsNoZero) {
    const Profile& profile = built_in("gnome-mines");
    Look seven = *std::ranges::find_if(
        profile.looks, [](const Look& look) { return look.cell == Cell::seven && look.figure; });
    seven.figure.value().ink = Colour{0xee, 0xd6, 0x80};
    const cv::Mat picture = minesweeper_picture({.looks = {seven}}, Board({1, 1}, Cell::seven), 32);
    const Geometry geometry = Geometry::regular({minesweeper_margin, minesweeper_margin}, {32, 32}, {1, 1});
    EXPECT_EQ(to_text(read_board(detection_of(profile, geometry), picture)), "~\n");
}

Point restart_click(const cv::Mat& window, const Geometry& geometry) {
    return ButtonPlaces().pixel_for(std::get<ClickStep>(built_in("xp").controls.restart.at(0)), window,
                                    geometry);
}

TEST(RestartFace, IsClickedWhereverItIsAboveTheBoard) {
    const Geometry geometry = Geometry::regular({minesweeper_margin, minesweeper_margin}, {16, 16}, {30, 16});
    const cv::Mat bare = minesweeper_picture(built_in("xp"), Board({30, 16}, Cell::covered), 16);
    EXPECT_EQ(restart_click(bare, geometry), (Point{310, 43}));
    for (const cv::Point middle : {cv::Point(150, 40), cv::Point(310, 43), cv::Point(520, 46)}) {
        const cv::Mat window = bare.clone();
        const cv::Scalar black(0, 0, 0, 255);
        cv::circle(window, middle, 10, cv::Scalar(0, 255, 255, 255), cv::FILLED);
        cv::circle(window, middle, 10, black);
        for (const int x : {-4, 3}) window(cv::Rect(middle + cv::Point(x, -4), cv::Size(2, 2))) = black;
        cv::ellipse(window, middle, {5, 5}, 0, 25, 155, black);
        const Point click = restart_click(window, geometry);
        EXPECT_LE(std::hypot(click.x - middle.x, click.y - middle.y), 3) << middle;
    }
}

TEST(RestartFace, OfOtherPeoplesGamesIsHit) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    for (const auto& [name, face] : std::map<std::string, Point>{
             {"98js/03", {640, 134}}, {"jsminesweeper/03", {289, 231}}, {"winxp/03", {167, 212}}}) {
        const cv::Mat window = load_image(shared_dir() / "wild/shots" / (name + ".png"));
        const Point click = restart_click(window, propose_grids(window).at(0).geometry);
        EXPECT_LE(std::hypot(click.x - face.x, click.y - face.y), 8) << name;
    }
}

}  // namespace
}  // namespace gridpilot::testing
