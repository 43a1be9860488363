#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/browser.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/screen.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;

/// A snake cannot wait for a machine that stalls, so a test allows a second game; the oracle judges each.
class LiveSnake : public ::testing::Test {
protected:
    void SetUp() override {
        if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    }

    /// Plays until a win, and gives the page's highest final score.
    int best_score(BrowserPage& page, int wanted, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {"play", "--json", "--until-win", "--games", "2", "--timeout", "200"});
        const Finished run = screen.gridpilot(flags);
        EXPECT_EQ(run.exit_code, 0) << run.out << run.err;
        return wait_for_score(page, "over", run.exit_code == 0 ? wanted : 0);
    }

    static int wait_for_score(BrowserPage& page, std::string_view event, int wanted,
                              std::chrono::seconds timeout = std::chrono::seconds(20)) {
        int best = 0;
        const auto reached = [&] {
            for (const nlohmann::json& seen : page.events(event))
                best = std::max(best, seen.value("score", 0));
            return best >= wanted;
        };
        return eventually(reached, timeout) ? best : -best;
    }

    /// Plays only as long as it takes the page to report a score.
    void expect_score(BrowserPage& page, int wanted, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {"play", "--games", "3"});
        const auto player = screen.start_gridpilot(flags);
        EXPECT_GE(wait_for_score(page, "score", wanted, std::chrono::seconds(60)), wanted)
            << player->out() << player->err();
    }

    void calibrate(const std::string& window) {
        const Finished run = screen.gridpilot({"calibrate", "snake", "--window", window, "--no-builtin"});
        ASSERT_EQ(run.exit_code, 0) << run.err;
    }

    VirtualScreen screen{{1280, 900}};
};

using LongLiveSnake = LiveSnake;

TEST_F(LiveSnake, FillsAnEvenBoardWithNoFlags) {
    BrowserPage page(screen.display(), {"react-game-snake", "cols=6&rows=4&tick=120&seed=1"});
    EXPECT_EQ(best_score(page, 24 - 4), 24 - 4);
}

TEST_F(LiveSnake, FillsAnOddBoardInATabAt125Percent) {
    BrowserPage page(screen.display(), {.page = "react-game-snake",
                                        .query = "cols=5&rows=5&tick=120&cell=23&seed=1",
                                        .scale = 1.25,
                                        .tabbed = true});
    EXPECT_GE(best_score(page, 25 - 5), 25 - 5);
}

TEST_F(LiveSnake, StartsReactSnakeLibAndPlaysToHalfFull) {
    BrowserPage page(screen.display(), {"react-snake-lib", "size=6&px=250&tick=120&seed=1"});
    expect_score(page, 18 - 3);
}

TEST_F(LiveSnake, FillsTheSmoothPageAmongClutter) {
    BrowserPage page(screen.display(), {"snake", "cols=6&rows=4&length=3&tick=160&busy=1&seed=1"});
    EXPECT_EQ(best_score(page, 24 - 3), 24 - 3);
}

TEST_F(LiveSnake, LearnsReactGameSnakeAndFillsIt) {
    BrowserPage page(screen.display(), {"react-game-snake", "cols=6&rows=6&tick=100&seed=2"});
    calibrate("react-game-snake");
    EXPECT_EQ(best_score(page, 36 - 4, {"--no-builtin"}), 36 - 4);
}

TEST_F(LiveSnake, SaysThatATickIsTooFast) {
    const BrowserPage page(screen.display(), {"react-game-snake", "cols=12&rows=12&tick=4"});
    const Finished run = screen.gridpilot({"play", "--wait", "5"});
    EXPECT_THAT(run.err, HasSubstr("too fast to follow"));
}

TEST_F(LongLiveSnake, LearnsReactSnakeLibAndPlaysToHalfFull) {
    BrowserPage page(screen.display(), {"react-snake-lib", "size=8&px=300&tick=100&seed=1"});
    calibrate("react-snake-lib");
    expect_score(page, 32 - 3, {"--no-builtin"});
}

TEST_F(LongLiveSnake, LearnsRandomLooksAndRules) {
    for (const char* game :
         {"look=1&wasd=1&death=frozen&restart=r", "look=2&growth=2&busy=1", "look=3&length=1&death=alert"}) {
        SCOPED_TRACE(game);
        BrowserPage page(screen.display(), {"snake", std::string("cols=10&rows=8&tick=100&seed=1&") + game});
        calibrate("snake");
        expect_score(page, 12, {"--no-builtin"});
    }
}

TEST_F(LongLiveSnake, LearnsNothingFromAWindowThatIsNoSnake) {
    const BrowserPage page(screen.display(), {"xp-stand-in", "cols=9&rows=9&mines=10&title=other"});
    const ScratchDir folder;
    const Finished run =
        screen.gridpilot({"calibrate", "snake", "--window", "other", "--out", folder.path() / "new"});
    EXPECT_EQ(run.exit_code, 3);
    EXPECT_THAT(run.err, HasSubstr("No snake moved"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "new"));
}

/// nsnake writes its score, 16 points a meal at this speed, when the snake dies.
TEST(LiveTerminalSnake, StartsNsnakeFromItsMenuAndEats) {
    const std::string program = "/usr/games/nsnake";
    if (!std::filesystem::exists(program)) GTEST_SKIP() << "nsnake is not installed";
    const VirtualScreen screen({1280, 900});
    const ScratchDir home;
    home.write(".local/share/nsnake/settings.ini", "[game]\nstarting_speed=8\nboard_size=0\n");
    Environment environment = screen.environment();
    environment.insert({{"HOME", home.path()}, {"LC_ALL", "C.UTF-8"}});
    Process terminal({"xterm", "-bg", "black", "-fg", "white", "-e", program}, environment);
    const Finished run = screen.gridpilot({"play", "--json", "--wait", "5", "--timeout", "10"});
    const PlayOutput output(run.out);
    ASSERT_EQ(output.games.size(), 1U) << run.err;
    const int meals = output.games[0]["length"].get<int>() - 3;
    EXPECT_GE(meals, 2);

    const std::string scores = home.path() / ".local/share/nsnake/arcade.nsnakescores";
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(scores); }));
    EXPECT_TRUE(eventually(
        [&] {
            const std::string text = Process({"base64", "-d", scores}).wait().out;
            // The snake may run into one more food on its way to the wall.
            return text.find("points=" + std::to_string(16 * meals) + "\n") != text.npos ||
                   text.find("points=" + std::to_string(16 * meals + 16) + "\n") != text.npos;
        },
        std::chrono::seconds(15)));
}

}  // namespace
}  // namespace gridpilot::testing
