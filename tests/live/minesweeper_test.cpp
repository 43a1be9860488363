// `gridpilot play` against real Minesweepers, each win checked by the game's own word.
#include <gmock/gmock.h>

#include <csignal>
#include <set>

#include "tests/support/browser.hpp"
#include "tests/support/bystander.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/real_minesweeper.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;

class LiveMinesweeper : public ::testing::Test {
protected:
    PlayOutput play(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"play", "--json", "--wait", "30", "--timeout", "200"});
        const Finished run = screen.gridpilot(flags);
        EXPECT_EQ(run.exit_code, 0) << run.out << run.err;
        return PlayOutput(run.out);
    }

    void expect_win(const std::string& name, const std::string& level, int mines,
                    const Environment& options = {}, const std::string& profile = {}) const {
        const RealMinesweeper game(screen, name, level, options);
        ASSERT_EQ(game.wins(), 0);
        const PlayOutput output = play({"--until-win"});
        ASSERT_FALSE(output.games.empty());
        EXPECT_EQ(output.games.back()["profile"], profile.empty() ? name : profile);
        EXPECT_EQ(output.games.back()["result"], "won");
        EXPECT_EQ(output.games.back()["mines"], mines);
        EXPECT_TRUE(game.confirms_wins(1));
        EXPECT_EQ(screen.windows().size(), 1) << "a dialog was left open";
    }

    void expect_stand_in_win(double scale) const {
        if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
        BrowserPage page(screen.display(), {"xp-stand-in", "cols=21&rows=13&mines=37&seed=3", scale});
        const PlayOutput output = play({"--until-win"});
        ASSERT_FALSE(output.games.empty());
        EXPECT_EQ(output.games.back()["profile"], "xp");
        EXPECT_EQ(output.games.back()["mines"], 37);
        const auto endings = page.wait_for("over", output.games.size());
        EXPECT_EQ(endings.size(), output.games.size());
        EXPECT_EQ(endings.back()["won"], true);
    }

    VirtualScreen screen;
};

using LongLiveMinesweeper = LiveMinesweeper;

TEST_F(LiveMinesweeper, WinsExpertWinemineAndClosesItsDialogs) {
    expect_win("winemine", "expert", 99);
}

TEST_F(LiveMinesweeper, ChordsInXpsLookOnlyWhereThatWorks) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    std::vector<int> clicks;
    for (const std::string chord : {"middle", "none"}) {
        BrowserPage page(screen.display(), {"xp-stand-in", "cols=21&rows=13&mines=45&seed=3&chord=" + chord});
        const PlayOutput output = play({"--until-win"});
        ASSERT_FALSE(output.games.empty());
        EXPECT_EQ(page.wait_for("over", output.games.size()).back()["won"], true);
        clicks.push_back(output.games.back()["clicks"]);
    }
    EXPECT_LT(clicks[0], 0.9 * clicks[1]);
}

TEST_F(LiveMinesweeper, WinsGnomeMines) {
    expect_win("gnome-mines", "beginner", 10);
}

TEST_F(LiveMinesweeper, WinsKmines) {
    expect_win("kmines", "beginner", 10);
}

TEST_F(LiveMinesweeper, TakesOverAGameThatPausedWhenItLostTheFocus) {
    const RealMinesweeper game(screen, "gnome-mines", "expert");
    EXPECT_EQ(play({"--dry-run"}).games.at(0)["result"], "stopped");
    screen.xdotool({"mousemove", "--window", std::to_string(game.window()), "500", "360", "click", "1"});
    ASSERT_TRUE(eventually([&] { return screen.gridpilot({"read"}).out.find('1') != std::string::npos; }));
    Bystander terminal(screen, {0, 0, 80, 80});
    // The pause paints the whole board in one colour, gaps and all.
    ASSERT_TRUE(eventually([&] {
        const auto pixels = screen.pixels_of(game.window());
        int x = 100;
        while (x < 900 && pixels[{x, 200}] == pixels[{100, 200}] && pixels[{x, 210}] == pixels[{100, 200}])
            ++x;
        return x == 900;
    }));

    const PlayOutput output = play({});
    EXPECT_TRUE(game.confirms_wins(output.summary["won"]));
    EXPECT_EQ(output.summary["stopped"], 0);
    EXPECT_THAT(terminal.presses(), ::testing::IsEmpty());
}

TEST_F(LiveMinesweeper, WinsXdemineurByFlaggingEveryMine) {
    expect_win("xdemineur", "17x11x24", 24);
}

TEST_F(LiveMinesweeper, WinsEverySgtBoardWithoutAGuess) {
    const RealMinesweeper game(screen, "sgt-mines", "expert");
    const PlayOutput output = play({"--games", "3"});
    EXPECT_EQ(output.summary["won"], 3);
    EXPECT_TRUE(game.confirms_wins(3));
    for (const auto& result : output.games) EXPECT_EQ(result["guesses"], 0);
}

TEST_F(LiveMinesweeper, WinsTheStandInOnACustomBoard) {
    expect_stand_in_win(1);
}

TEST_F(LiveMinesweeper, WinsTheStandInAt150Percent) {
    expect_stand_in_win(1.5);
}

TEST_F(LiveMinesweeper, LeavesAnotherTabAloneAndGoesOnWhenItsOwnReturns) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    BrowserPage page(screen.display(), {"games-site", "cols=10&rows=9&mines=10&seed=3", 1, "900,750", true});
    const std::string window = std::to_string(screen.windows().back());
    const auto switch_to = [&](const std::string& key, const std::string& title) {
        screen.xdotool({"key", key});
        return eventually([&] { return screen.xdotool({"getwindowname", window}).starts_with(title); });
    };
    screen.xdotool({"mousemove", "--window", window, "60", "160", "click", "2"});
    page.wait_for("elsewhere");

    const auto player = screen.start_gridpilot({"play", "--json", "--wait", "30", "--pace", "0.4"});
    page.wait_for("click");
    // No program can stop a click that is already on its way, so the switch is timed to fall between two.
    player->signal(SIGSTOP);
    ASSERT_TRUE(switch_to("ctrl+2", "elsewhere"));
    player->signal(SIGCONT);
    ASSERT_TRUE(eventually([&] { return player->err().find("out of sight") != std::string::npos; }));
    ASSERT_TRUE(switch_to("ctrl+1", "games-site"));

    const Finished run = player->wait();
    EXPECT_EQ(run.exit_code, 0) << run.err;
    const PlayOutput output(run.out);
    EXPECT_EQ(output.games.at(0)["result"], page.wait_for("over")[0]["won"] ? "won" : "lost");
    EXPECT_EQ(page.events("click").size(), output.games[0]["clicks"]);
    EXPECT_THAT(page.events("stray"), ::testing::IsEmpty());
}

TEST_F(LiveMinesweeper, ListsSeveralGamesAndTouchesOnlyTheChosenOne) {
    const RealMinesweeper chosen(screen, "sgt-mines", "beginner");
    const RealMinesweeper other(screen, "sgt-mines", "beginner");
    Finished unsure;
    EXPECT_TRUE(eventually([&] {
        unsure = screen.gridpilot({"play", "--dry-run"});
        return unsure.exit_code == 2;
    }));
    EXPECT_THAT(unsure.err, HasSubstr("--window"));

    const std::string window = std::to_string(chosen.window());
    EXPECT_EQ(play({"--window", window, "--dry-run"}).games.at(0)["clicks"], 0);
    EXPECT_EQ(play({"--window", window}).summary["won"], 1);
    EXPECT_TRUE(chosen.confirms_wins(1));
    EXPECT_EQ(other.wins(), 0);
}

TEST_F(LiveMinesweeper, MissesItsGoalWhenTheTimeRunsOut) {
    const RealMinesweeper game(screen, "xdemineur", "expert");
    const Finished run = screen.gridpilot({"play", "--until-win", "--pace", "1", "--timeout", "2", "--json"});
    EXPECT_EQ(run.exit_code, 1) << run.err;
    EXPECT_EQ(PlayOutput(run.out).summary["won"], 0);
}

TEST_F(LiveMinesweeper, SaysWhatIsMissingAndSendsNothing) {
    Bystander bystander(screen, {100, 100, 400, 300});
    const auto expect_failure = [](const Finished& run, int code, const std::string& words) {
        EXPECT_EQ(run.exit_code, code);
        EXPECT_THAT(run.err, HasSubstr(words));
        EXPECT_EQ(run.out, "");
    };
    expect_failure(run_gridpilot({"play"}), 4, "display");
    expect_failure(screen.gridpilot({"play"}), 3, "No game");
    expect_failure(screen.gridpilot({"play", "--window", "nowhere"}), 3, "nowhere");
    expect_failure(screen.gridpilot({"play", "--profile", "no/such/folder"}), 2, "no/such/folder");
    const ScratchDir broken;
    expect_failure(screen.gridpilot({"play", "--profile", broken.write("profile.yaml", "format: [")}), 2,
                   "profile.yaml");
    EXPECT_THAT(bystander.presses(), ::testing::IsEmpty());
}

TEST_F(LongLiveMinesweeper, PlaysWinemineInARowOnNewBoards) {
    const RealMinesweeper game(screen, "winemine", "beginner");
    const ScratchDir folder;
    const PlayOutput output = play({"--games", "15", "--record", folder.path() / "games"});
    std::set<std::string> final_boards;
    for (const auto& line :
         PlayOutput(run_gridpilot({"replay", folder.path() / "games", "--json"}).out).games) {
        if (line.contains("result")) final_boards.insert(line["grid"].dump());
    }
    EXPECT_EQ(final_boards.size(), 15);
    EXPECT_EQ(output.summary["games"], 15);
    EXPECT_EQ(output.summary["stopped"], 0);
    EXPECT_TRUE(game.confirms_wins(1));
}

TEST_F(LongLiveMinesweeper, CountsGnomeMinesWinsAsTheGameDoesThroughLosses) {
    const RealMinesweeper game(screen, "gnome-mines", "9x9x20");
    const PlayOutput output = play({"--games", "12"});
    EXPECT_EQ(output.summary["games"], 12);
    EXPECT_TRUE(game.confirms_wins(output.summary["won"]));
}

TEST_F(LongLiveMinesweeper, CountsSgtWinsAsTheGameDoesThroughLosses) {
    const RealMinesweeper game(screen, "sgt-mines", "16x16x56", {{"GUESSY", "1"}});
    const PlayOutput output = play({"--games", "20", "--flag-mines"});
    EXPECT_EQ(output.summary["games"], 20);
    EXPECT_TRUE(game.confirms_wins(output.summary["won"]));
}

TEST_F(LongLiveMinesweeper, RestartsTheStandInByAFaceThatIsOffCentre) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    BrowserPage page(screen.display(), {"xp-stand-in", "cols=16&rows=9&mines=26&seed=3&face=62"});
    EXPECT_EQ(play({"--games", "6"}).summary["games"], 6);
    EXPECT_EQ(page.wait_for("over", 6).size(), 6);
}

TEST_F(LongLiveMinesweeper, GetsPastTheTutorialAndTheEndCardOfGooglesStandIn) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    BrowserPage page(screen.display(), {"google-mines", "seed=3"});
    const PlayOutput output = play({"--games", "3"});
    const auto endings = page.wait_for("over", 3);
    ASSERT_EQ(output.games.size(), 3);
    for (std::size_t game = 0; game < 3; ++game) {
        EXPECT_EQ(output.games[game]["profile"], "google");
        EXPECT_EQ(output.games[game]["result"], endings.at(game)["won"] ? "won" : "lost");
    }
}

TEST_F(LongLiveMinesweeper, WinsGnomeMinesInEachThemeAndStyle) {
    for (const char* style : {"Adwaita", "Adwaita:dark"}) {
        for (const char* theme : {"bgcolors", "default", "classic"}) {
            SCOPED_TRACE(std::string(style) + " " + theme);
            expect_win("gnome-mines", "intermediate", 40, {{"THEME", theme}, {"GTK_THEME", style}});
        }
    }
}

TEST_F(LongLiveMinesweeper, WinsKminesInEachTheme) {
    for (const auto& [theme, profile] :
         {std::pair("default", "kmines"), std::pair("classic", "kmines-classic")}) {
        SCOPED_TRACE(theme);
        expect_win("kmines", "beginner", 10, {{"THEME", theme}}, profile);
        expect_win("kmines", "expert", 99, {{"THEME", theme}}, profile);
    }
}

TEST_F(LongLiveMinesweeper, WinsExpertXdemineur) {
    expect_win("xdemineur", "expert", 99);
}

}  // namespace
}  // namespace gridpilot::testing
