#include <gmock/gmock.h>

#include "board/grid_text.hpp"
#include "play/desktop_checks.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/mock_desktop.hpp"
#include "tests/support/snake_picture.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class WindowSearch : public ::testing::Test {
protected:
    static cv::Mat winemine() {
        const Profile skin = find_profile("winemine");
        return minesweeper_picture(skin, jumbled_board(skin, {9, 9}), 16);
    }

    static cv::Mat start_screen() {
        cv::Mat page(400, 500, CV_8UC4, cv::Scalar::all(255));
        page({40, 40, 240, 240}) = cv::Scalar::all(192);
        page({120, 148, 80, 24}) = cv::Scalar::all(255);
        return page;
    }

    FoundGame find(Duration patience = {}) { return find_game_window(backend, {profiles}, patience); }

    MockDesktop* desktop = nullptr;
    Backend backend = MockDesktop::backend(desktop);
    std::vector<Profile> profiles = built_in_profiles();
};

TEST_F(WindowSearch, PrefersABoardToAStartScreen) {
    const WindowId idle = desktop->open("snake", start_screen());
    EXPECT_EQ(find().window.id, idle);
    EXPECT_TRUE(find().detection.idle);
    EXPECT_TRUE(shows_board(examine_windows(backend, {profiles}).at(0)));
    const WindowId game = desktop->open("mines", winemine());
    EXPECT_EQ(find().window.id, game);
}

TEST_F(WindowSearch, GivesANearFitOnlyToACommandThatSendsNothing) {
    desktop->open("clone", minesweeper_picture(find_profile("xp"), Board({9, 9}, Cell::covered), 24) * 0.95);
    EXPECT_THAT([&] { find(); }, ThrowsMessage<Error>(HasSubstr("--profile xp")));
    EXPECT_TRUE(find_game_window(backend, {.profiles = profiles, .takes_near_fit = true}).detection.near_fit);
}

TEST_F(WindowSearch, ListsSeveralGamesUnlessTheUserPicksOne) {
    desktop->open("first", winemine());
    desktop->focus = desktop->open("second", winemine());
    EXPECT_THAT([&] { find(); }, ThrowsMessage<Error>(HasSubstr("\"first\", 0x2 \"second\"")));
    EXPECT_EQ(find(std::chrono::seconds(1)).window.title, "second");
}

TEST_F(WindowSearch, RaisesOnlyAMinimisedWindowThatBearsAProfilesName) {
    WindowInfo& window = desktop->all[desktop->open("Mines", winemine(), "editor")].info;
    window.minimised = true;
    EXPECT_THAT([&] { find(); }, ThrowsMessage<Error>(HasSubstr("No game was found")));
    window.class_name = "winemine.exe";
    EXPECT_EQ(find().detection.profile->name, "winemine");
}

TEST_F(WindowSearch, GivesTheFocusBackIfTheWindowThatItRaisedShowsNoGame) {
    const cv::Mat black(300, 300, CV_8UC4, cv::Scalar::all(0));
    const WindowId terminal = desktop->open("Terminal", black);
    desktop->open("Snake - An encyclopaedia", black);
    desktop->focus = terminal;
    EXPECT_THROW(find(), Error);
    EXPECT_GE(desktop->time, Time(std::chrono::seconds(2))) << "it was given time to come forward";
    EXPECT_EQ(desktop->focus, terminal);
}

TEST_F(WindowSearch, RaisesACoveredWindowThatIsNamedAfterAGame) {
    const cv::Mat black(300, 300, CV_8UC4, cv::Scalar::all(0));
    const auto is_raised = [&](const std::string& title, const std::string& class_name, bool covered) {
        desktop->all.clear();
        desktop->focus.reset();
        desktop->all[desktop->open("Terminal", black)].info.client.x = covered ? 0 : 500;
        const WindowId window = desktop->open(title, black, class_name);
        EXPECT_THAT([&] { find(); }, ThrowsMessage<Error>(::testing::ContainsRegex("--window.*--wait")));
        return desktop->focus == window;
    };
    profiles = {find_profile("xp"), find_profile("nsnake")};
    EXPECT_TRUE(is_raised("Démineur", "Minesweeper", true));
    EXPECT_TRUE(is_raised("Play Snake! - Chrome", "Chrome_WidgetWin_1", true));
    EXPECT_FALSE(is_raised("Play Snake! - Chrome", "Chrome_WidgetWin_1", false));
    EXPECT_FALSE(is_raised("snake.py - Editor", "editor", true));
    EXPECT_FALSE(is_raised("gridpilot calibrate snake", "terminal", true));
}

TEST_F(WindowSearch, AGameWithHigherRightsIsRefusedBeforeAnyInput) {
    desktop->elevated_window = desktop->open("mines", winemine());
    EXPECT_THAT([&] { return backend.guarded_input(find().window.id); },
                ThrowsMessage<Error>(HasSubstr("administrator")));
}

TEST_F(WindowSearch, ReadPlayAndDoctorAcceptTheSameHalfLearntBoard) {
    const Profile whole = find_profile("winemine");
    Board board({9, 9}, Cell::covered);
    for (const Point cell : points_in({9, 7})) board[cell] = number_cell(1 + (cell.x + cell.y) % 5);
    const cv::Mat picture = minesweeper_picture(whole, board, 16);
    profiles = {whole};
    profiles[0].folder = "own";
    std::erase_if(profiles[0].looks, [](const Look& look) { return look.cell != Cell::covered; });
    desktop->open("mines", picture);

    const Geometry read = detect_in_image(picture, "the picture", profiles, {}).geometry;
    EXPECT_EQ(read.cells(), board.size());
    EXPECT_EQ(find().detection.geometry, read);
    EXPECT_EQ(examine_windows(backend, {profiles}).at(0).found.best().value().geometry, read);
}

TEST_F(WindowSearch, AGridThatNoLookFitsIsShownButNeverAccepted) {
    profiles = {find_profile("gnome-mines")};
    profiles[0].folder = "own";
    std::erase_if(profiles[0].looks, [](const Look& look) { return look.cell != Cell::flag; });
    desktop->open("mines", winemine());

    const Detections found = detect(winemine(), profiles, {.lenient = true});
    EXPECT_FALSE(found.best());
    EXPECT_EQ(found.rejected.back().reason, "too few of its cells are known");
    EXPECT_EQ(
        count_cells(read_board(detect_in_image(winemine(), "it", profiles, {}), winemine()), Cell::unknown),
        81);
    EXPECT_THROW(find(), Error);
}

TEST_F(WindowSearch, AnOccludedBoardIsRejectedWithItsReason) {
    const cv::Mat picture = winemine();
    picture(cv::Rect(minesweeper_margin + 6 * 16 + 8, 0, 100, picture.rows)) = cv::Scalar(200, 40, 90, 255);
    desktop->open("mines", picture);
    const Detections found = detect(picture, profiles);
    EXPECT_TRUE(found.occluded && found.boards.empty());
    EXPECT_EQ(found.rejected.back().reason, "something hides an edge of it");
    EXPECT_THAT([&] { find(); }, ThrowsMessage<Error>(HasSubstr("is hidden")));
}

TEST_F(WindowSearch, AWholeGridOfTilesRanksBeforeASnakeBesideIt) {
    cv::Mat page(400, 800, CV_8UC4, SnakeColours{}.page);
    const cv::Mat snake =
        snake_picture(parse_position("ooo...\n......\n....*.\n......\n", "snake").board, 30);
    snake.copyTo(page(cv::Rect({10, 10}, snake.size())));
    winemine().copyTo(page(cv::Rect({450, 50}, winemine().size())));
    const std::vector<Detection> boards = detect(page, profiles).boards;
    ASSERT_EQ(boards.size(), 2U);
    EXPECT_EQ(boards[0].profile->name, "winemine");
    EXPECT_EQ(boards[1].profile->name, "react-game-snake");
}

TEST(Backend, SendsNoInputThatTheUserCouldNotStopOrHasNotAccepted) {
    MockDesktop* desktop = nullptr;
    Backend backend = MockDesktop::backend(desktop);
    const auto open = [&] { return backend.guarded_input(1); };
    EXPECT_NE(open(), nullptr);
    backend.checks.stacking = false;
    EXPECT_THAT(open, ThrowsMessage<Error>(HasSubstr("--whole-screen")));
    backend.allows_whole_screen = true;
    EXPECT_NE(open(), nullptr);
    backend.checks.user_input = false;
    EXPECT_THAT(open, ThrowsMessage<Error>(HasSubstr("cannot be checked")));
}

}  // namespace
}  // namespace gridpilot::testing
