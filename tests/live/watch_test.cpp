#include <gmock/gmock.h>

#include <csignal>

#include "board/text.hpp"
#include "tests/support/bystander.hpp"
#include "tests/support/real_minesweeper.hpp"
#include "tests/support/watched_game.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// sgt-mines never needs a guess.
struct LiveWatch : ::testing::Test {
    WatchedGame& start_watch(std::vector<std::string> flags = {}) {
        if (!watched) watched.emplace(screen, game.window());
        flags.insert(flags.begin(), {"hint", "--watch", "--json"});
        watched->watch = screen.start_gridpilot(flags);
        return *watched;
    }

    void expect_a_win_by_the_marks() {
        const WatchedGame& player = start_watch();
        player.play_by_the_marks();
        EXPECT_TRUE(game.confirms_wins(1));
        EXPECT_EQ(player.advice()["result"], "won");
        EXPECT_THAT(player.watch->out(), ::testing::Not(HasSubstr("~"))) << "it read its own marks";
        EXPECT_EQ(screen.xdotool({"getwindowfocus"}), window() + '\n');
        player.watch->signal(SIGINT);
        EXPECT_EQ(player.watch->wait().exit_code, 130);
    }

    std::string window() const { return std::to_string(game.window()); }

    VirtualScreen screen;
    RealMinesweeper game{screen, "sgt-mines", "9x9x14", {{"SEED", "3"}}};
    std::optional<WatchedGame> watched;
};

TEST_F(LiveWatch, AGameIsWonByTheMarksAlone) {
    expect_a_win_by_the_marks();
}

TEST_F(LiveWatch, AGameIsWonByTheMarksAloneUnderACompositor) {
    const auto compositor = screen.start_compositor();
    expect_a_win_by_the_marks();
}

TEST_F(LiveWatch, MarksFollowTheWindowAndStayOffOthers) {
    const WatchedGame& player = start_watch();
    ASSERT_TRUE(player.shows_advice());
    ASSERT_TRUE(player.click({4, 4}));
    screen.xdotool({"windowmove", "--sync", window(), "130", "90"});
    EXPECT_TRUE(player.shows_advice());

    const auto has_no_marks = [&] { return player.cells_marked(WatchedGame::best_colour).empty(); };
    {
        const Bystander cover(screen, {100, 60, 600, 600});
        EXPECT_TRUE(eventually(has_no_marks));
    }
    EXPECT_TRUE(player.shows_advice());
    screen.xdotool({"windowminimize", "--sync", window()});
    EXPECT_TRUE(eventually(has_no_marks));
    screen.xdotool({"windowactivate", "--sync", window()});
    EXPECT_TRUE(player.shows_advice());

    screen.xdotool({"windowsize", "--sync", window(), "520", "580"});
    ASSERT_TRUE(eventually([&] { return screen.gridpilot({"read"}).exit_code == 0; }));
    WatchedGame larger(screen, game.window());
    larger.watch = std::move(watched->watch);
    EXPECT_TRUE(larger.shows_advice());
    game.close();
    EXPECT_EQ(larger.watch->wait().exit_code, 4);
}

TEST_F(LiveWatch, ARecordedBlunderIsFoundByTheReview) {
    const ScratchDir folder;
    const WatchedGame& player = start_watch({"--record", folder.path(), "--no-builtin", "--wait", "60"});
    // With no profile, the board is found once it shows a number.
    player.point_at({4, 4});
    screen.xdotool({"click", "1"});
    ASSERT_TRUE(player.shows_advice()) << player.watch->err();
    int moves = 0;
    for (; moves < 3 || player.advice()["mines"].empty(); ++moves)
        ASSERT_TRUE(player.click(cell_from(player.advice()["best"])));
    const nlohmann::json mine = player.advice()["mines"][0];
    ASSERT_TRUE(player.click(cell_from(mine))) << player.advice();
    player.watch->signal(SIGINT);
    player.watch->wait();

    const Finished review = run_gridpilot({"replay", folder.path(), "--review"});
    EXPECT_EQ(review.exit_code, 0) << review.err;
    EXPECT_THAT(review.out, HasSubstr(to_text(cell_from(mine)) + " was a guess while a safe cell was there"));
    EXPECT_THAT(review.out, HasSubstr("Lost, with " + counted(moves, "safe move") + ", 1 needless guess."));
    EXPECT_THAT(review.out, HasSubstr("The loss could have been avoided"));
    EXPECT_EQ(run_gridpilot({"replay", folder.path(), "--check"}).exit_code, 0);
}

TEST_F(LiveWatch, GivesNothingAwayWhenAskedNotTo) {
    const WatchedGame& player = start_watch({"--spoil", "none"});
    ASSERT_TRUE(eventually([&] { return !player.advice().is_null(); }));
    ASSERT_TRUE(player.click({4, 4}));
    EXPECT_EQ(player.advice()["safe_move"], true);
    EXPECT_TRUE(eventually([&] { return player.cells_marked(WatchedGame::safe_colour).contains({-1, 4}); }));
    for (const Point cell : player.cells_marked(WatchedGame::safe_colour))
        EXPECT_FALSE((Size{9, 9}.contains(cell)));
    EXPECT_THAT(player.cells_marked(WatchedGame::best_colour), IsEmpty());
}

TEST(LiveWatchWithNoOverlay, DrawsTheBoardInTheTerminal) {
    const VirtualScreen screen({1024, 768}, {"-extension", "Composite"});
    const RealMinesweeper game(screen, "sgt-mines", "9x9x14", {{"SEED", "3"}});
    WatchedGame player(screen, game.window());
    player.watch = screen.start_gridpilot({"hint", "--watch", "--explain"});
    ASSERT_TRUE(eventually([&] { return player.watch->out().find("first click") != std::string::npos; }));
    player.point_at({4, 4});
    screen.xdotool({"click", "1"});
    ASSERT_TRUE(eventually([&] { return player.watch->out().find(" is safe.\n") != std::string::npos; }));
    EXPECT_THAT(player.watch->out(), HasSubstr("+ safe"));
    EXPECT_THAT(player.watch->err(), HasSubstr("cannot show marks"));
    EXPECT_THAT(player.cells_marked(WatchedGame::best_colour), IsEmpty());
    EXPECT_EQ(screen.gridpilot({"hint", "--watch", "--timeout", "0.5"}).exit_code, 0);
}

}  // namespace
}  // namespace gridpilot::testing
