// What `play` reports and sends when a game ends in an odd way, or a dialog gets in the way.
#include <gmock/gmock.h>
#include <csignal>

#include "tests/support/browser.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/real_minesweeper.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;

struct LiveResults : ::testing::Test {
    /// Gives the new window.
    std::string open_dialog(const std::vector<std::string>& xdotool) const {
        const std::size_t before = screen.windows().size();
        screen.xdotool(xdotool);
        EXPECT_TRUE(eventually([&] { return screen.windows().size() > before; }));
        return std::to_string(screen.windows().back());
    }

    static bool says(const Process& player, const std::string& words) {
        return eventually([&] { return player.err().find(words) != std::string::npos; });
    }

    VirtualScreen screen{{1200, 800}};
};

using LongLiveResults = LiveResults;

TEST_F(LiveResults, AreThoseOfAGameThatWantsEveryFlagAndUncoversALoss) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    BrowserPage page(screen.display(),
                     {"xp-stand-in", "cols=9&rows=9&mines=16&seed=3&win=needs-flags&loss=everything"});
    const Finished run = screen.gridpilot({"play", "--json", "--wait", "30", "--games", "8"});
    const PlayOutput output(run.out);
    ASSERT_EQ(output.games.size(), 8) << run.err;
    const auto endings = page.wait_for("over", 8);
    for (std::size_t game = 0; game < 8; ++game)
        EXPECT_EQ(output.games[game]["result"], endings[game]["won"] ? "won" : "lost") << game;
    EXPECT_GT(output.summary["won"], 0);
    EXPECT_GT(output.summary["lost"], 0);
}

TEST_F(LiveResults, AQuestionThatPausesTheGameIsNoWin) {
    const RealMinesweeper game(screen, "gnome-mines", "expert");
    const auto player = screen.start_gridpilot({"play", "--json", "--wait", "30", "--pace", "2"});
    ASSERT_TRUE(eventually([&] { return screen.gridpilot({"read"}).out.find('1') != std::string::npos; }));
    open_dialog({"key", "ctrl+n"});
    ASSERT_TRUE(says(*player, "dialog")) << player->out();
    player->signal(SIGINT);
    EXPECT_EQ(PlayOutput(player->wait().out).games.at(0)["result"], "stopped");
    EXPECT_EQ(screen.windows().size(), 2) << "the question is the user's to answer";
}

TEST_F(LiveResults, ASaveDialogOnAFinishedGameGetsNoKey) {
    // The dialog opens in the game's working folder.
    const ScratchDir folder;
    const std::filesystem::path working_folder = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    const RealMinesweeper game(screen, "sgt-mines", "beginner");
    std::filesystem::current_path(working_folder);
    ASSERT_EQ(screen.gridpilot({"play", "--wait", "30"}).exit_code, 0);
    const std::string window = std::to_string(game.window());
    // Save is the sixth item of the first menu.
    const std::string dialog = open_dialog(
        {"key", "F10", "sleep", "0.2", "key", "Down", "Down", "Down", "Down", "Down", "Down", "Return"});
    screen.xdotool({"windowmove", "--sync", window, "0", "30", "windowmove", "--sync", dialog, "260", "30"});

    const auto player = screen.start_gridpilot({"play", "--wait", "30"});
    ASSERT_TRUE(says(*player, "dialog"));
    player->signal(SIGINT);
    player->wait();
    // Anything that the bot had typed would stand before this.
    screen.xdotool({"windowactivate", "--sync", dialog, "type", "game"});
    EXPECT_TRUE(eventually([&] {
        screen.xdotool({"key", "Return"});
        return !std::filesystem::is_empty(folder.path());
    }));
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "game"));
}

TEST_F(LongLiveResults, ABrowsersSaveDialogGetsNoKeyAndEndsTheRun) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    BrowserPage page(screen.display(), {"xp-stand-in", "cols=9&rows=9&mines=10&seed=3", 1, "600,500", true});
    ASSERT_EQ(screen.gridpilot({"play", "--wait", "30"}).exit_code, 0);
    const std::string dialog = open_dialog({"key", "ctrl+s"});
    screen.xdotool({"windowmove", "--sync", dialog, "400", "30"});
    const Finished run = screen.gridpilot({"play", "--wait", "30"});
    EXPECT_EQ(run.exit_code, 4);
    EXPECT_THAT(run.err, HasSubstr("stays open"));
    EXPECT_EQ(screen.windows().size(), 2);
}

}  // namespace
}  // namespace gridpilot::testing
