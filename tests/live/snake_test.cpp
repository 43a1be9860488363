#include <gmock/gmock.h>

#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>

#include "tests/support/browser.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/screen.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;

/// Each test plays one game, which the page judges. The ticks are long enough for a busy machine.
class LiveSnake : public ::testing::Test {
protected:
    void SetUp() override {
        if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    }

    /// Plays for a win, and gives the page's final score.
    int final_score(BrowserPage& page, int wanted, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {"play", "--json", "--until-win", "--games", "1", "--timeout", "200"});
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
        flags.insert(flags.begin(), {"play", "--wait", "10"});  // A menu may still be fading in.
        const auto player = screen.start_gridpilot(flags);
        EXPECT_GE(wait_for_score(page, "score", wanted, std::chrono::seconds(150)), wanted)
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
    BrowserPage page(screen.display(), {"react-game-snake", "cols=6&rows=4&tick=200&seed=1"});
    EXPECT_EQ(final_score(page, 24 - 4), 24 - 4);
}

TEST_F(LiveSnake, FillsAnOddBoardInATabAt125Percent) {
    BrowserPage page(screen.display(), {.page = "react-game-snake",
                                        .query = "cols=5&rows=5&tick=200&cell=23&seed=1",
                                        .scale = 1.25,
                                        .tabbed = true});
    EXPECT_GE(final_score(page, 25 - 5), 25 - 5);
}

TEST_F(LiveSnake, StartsReactSnakeLibAndPlaysToHalfFull) {
    BrowserPage page(screen.display(), {"react-snake-lib", "size=6&px=250&tick=200&seed=1"});
    expect_score(page, 18 - 3);
}

TEST_F(LiveSnake, FillsTheSmoothPageAmongClutter) {
    BrowserPage page(screen.display(),
                     {"snake", "cols=6&rows=4&length=3&tick=200&busy=1&seed=1&menu=none&hint=0&grow=now"});
    EXPECT_EQ(final_score(page, 24 - 3), 24 - 3);
}

TEST_F(LiveSnake, StartsGooglesLookFromItsMenuAndUnderItsHint) {
    BrowserPage page(screen.display(),
                     {.page = "snake", .query = "size=small&tick=180&seed=1", .window = "900,800"});
    expect_score(page, 10);
}

TEST_F(LiveSnake, LearnsReactGameSnakeAndFillsIt) {
    BrowserPage page(screen.display(), {"react-game-snake", "cols=6&rows=6&tick=150&seed=2"});
    calibrate("react-game-snake");
    EXPECT_EQ(final_score(page, 36 - 4, {"--no-builtin"}), 36 - 4);
}

TEST_F(LiveSnake, WarnsOfATickThatIsTooFast) {
    const BrowserPage page(screen.display(), {"react-game-snake", "cols=12&rows=12&tick=4"});
    const Finished run = screen.gridpilot({"play", "--wait", "5", "--json"});
    EXPECT_THAT(run.err, HasSubstr("too fast to follow"));
    // A key that happens to land in time makes it a game, which then ends early and is no error.
    const PlayOutput output(run.out);
    EXPECT_EQ(run.exit_code, output.games.empty() ? 4 : 0) << run.out;
    for (const auto& game : output.games) EXPECT_NE(game["result"], "won");
}

TEST_F(LongLiveSnake, FillsGooglesLookAndReportsItsLength) {
    BrowserPage page(screen.display(), {.page = "snake", .query = "size=small&seed=1", .window = "900,800"});
    const Finished run =
        screen.start_gridpilot({"play", "--wait", "10", "--json"})->wait(std::chrono::minutes(10));
    ASSERT_EQ(run.exit_code, 0) << run.out << run.err;
    ASSERT_TRUE(eventually([&] { return !page.events("over").empty(); })) << run.out << run.err;
    const nlohmann::json over = page.events("over").at(0);
    EXPECT_EQ(over["won"], true) << run.err;
    const nlohmann::json reported = PlayOutput(run.out).games.at(0);
    EXPECT_EQ(reported["result"], "won");
    EXPECT_EQ(reported["length"], over["length"]);
}

TEST_F(LongLiveSnake, PlaysGooglesLookAtEachSizeSpeedAndScale) {
    for (const auto& [query, scale] : {std::pair{"size=large&tick=90", 1.0},
                                       {"size=normal&tick=180", 1.25},
                                       {"size=normal&fps=20", 1.0},
                                       {"size=normal&stall=250", 1.0}}) {
        SCOPED_TRACE(query);
        BrowserPage page(screen.display(), {"snake", std::string("seed=1&") + query, scale, "800,700"});
        expect_score(page, 12, {"--games", "3"});
    }
}

TEST_F(LongLiveSnake, LearnsReactSnakeLibAndPlaysToHalfFull) {
    BrowserPage page(screen.display(), {"react-snake-lib", "size=8&px=300&tick=150&seed=1"});
    calibrate("react-snake-lib");
    expect_score(page, 32 - 3, {"--no-builtin"});
}

TEST_F(LongLiveSnake, LearnsRandomLooksAndRules) {
    for (const char* game : {"look=1&wasd=1&death=frozen&restart=r", "look=2&growth=2&busy=1",
                             "look=3&length=1&death=alert", "look=4&poll=1"}) {
        SCOPED_TRACE(game);
        BrowserPage page(screen.display(), {"snake", std::string("cols=10&rows=8&tick=150&seed=1&") + game});
        calibrate("snake");
        expect_score(page, 12, {"--no-builtin"});
    }
}

TEST_F(LongLiveSnake, PressesNoLinkAndNoFieldInTheSearchForARestart) {
    const BrowserPage page(screen.display(),
                           {.page = "snake",
                            .query = "look=2&cols=10&rows=8&tick=150&seed=1&restart=reload&site=1",
                            .window = "900,750",
                            .tabbed = true});
    const Finished run = screen.gridpilot({"calibrate", "snake", "--window", "snake", "--no-builtin"});
    EXPECT_EQ(run.exit_code, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("A new game starts with F5")) << "which comes after every click";
    EXPECT_THAT(page.events("stray"), ::testing::IsEmpty());
}

TEST_F(LongLiveSnake, ReportsEachKindOfDeathAsALoss) {
    for (const std::string death : {"overlay", "frozen", "alert", "restart"}) {
        SCOPED_TRACE(death);
        BrowserPage page(screen.display(),
                         {"snake", "cols=8&rows=6&tick=200&seed=1&menu=none&hint=0&deaf=12&death=" + death});
        const Finished run = screen.gridpilot({"play", "--json", "--timeout", "60"});
        if (death == "alert") screen.xdotool({"key", "Return"});  // The page cannot report while it is open.
        EXPECT_EQ(page.wait_for("over")[0]["won"], false);
        EXPECT_EQ(PlayOutput(run.out).games.at(0)["result"], "lost") << run.err;
    }
}

TEST_F(LongLiveSnake, LearnsNothingFromAWindowThatIsNoSnake) {
    const BrowserPage page(screen.display(), {"xp-stand-in", "cols=9&rows=9&mines=10&title=other"});
    const ScratchDir folder;
    const Finished run =
        screen.gridpilot({"calibrate", "snake", "--window", "other", "--out", folder.path() / "new"});
    EXPECT_EQ(run.exit_code, 3);
    EXPECT_THAT(run.err, HasSubstr("no snake moved"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "new"));
}

/// The highest score that nsnake has saved, which it does when the snake dies.
int nsnake_points(const std::filesystem::path& home) {
    const std::string text =
        Process({"base64", "-d", home / ".local/share/nsnake/arcade.nsnakescores"}).wait().out;
    int best = 0;
    for (std::size_t at = 0; (at = text.find("points=", at)) != text.npos; ++at)
        best = std::max(best, std::stoi(text.substr(at + 7)));
    return best;
}

/// nsnake cannot be seeded, so the test waits for the meals, however far apart they lie.
TEST(LiveTerminalSnake, StartsNsnakeFromItsMenuAndEats) {
    constexpr int speed = 4;  // 300 ms a move.
    constexpr int points_per_meal = 2 * speed;
    const std::string program = "/usr/games/nsnake";
    if (!std::filesystem::exists(program)) GTEST_SKIP() << "nsnake is not installed";
    const VirtualScreen screen({1280, 900});
    const ScratchDir home;
    home.write(".local/share/nsnake/settings.ini",
               "[game]\nstarting_speed=" + std::to_string(speed) + "\nboard_size=0\n");
    Environment environment = screen.environment();
    environment.insert({{"HOME", home.path()}, {"LC_ALL", "C.UTF-8"}});
    Process terminal({"xterm", "-bg", "black", "-fg", "white", "-e", program}, environment);

    const auto player =
        screen.start_gridpilot({"play", "--json", "--wait", "60", "--record", home.path() / "game"});
    const auto has_eaten_twice = [&] {
        std::ifstream log(home.path() / "game/log.jsonl");
        for (std::string line; std::getline(log, line);) {
            const std::size_t grid = line.find("\"grid\"");
            if (grid != line.npos && std::count(line.begin() + static_cast<int>(grid), line.end(), 'o') >= 5)
                return true;
        }
        return false;
    };
    ASSERT_TRUE(
        eventually([&] { return !player->running() || has_eaten_twice(); }, std::chrono::seconds(200)));
    player->signal(SIGTERM);
    const Finished run = player->wait();
    const PlayOutput output(run.out);
    ASSERT_EQ(output.games.size(), 1U) << run.err;
    EXPECT_EQ(output.games[0]["result"], "stopped") << run.err;
    const int meals = output.games[0]["length"].get<int>() - 3;
    EXPECT_GE(meals, 2);
    // Left alone, the snake runs into a wall, and may eat again on its way.
    EXPECT_TRUE(eventually([&] { return nsnake_points(home.path()) >= meals * points_per_meal; },
                           std::chrono::seconds(60)));
}

}  // namespace
}  // namespace gridpilot::testing
