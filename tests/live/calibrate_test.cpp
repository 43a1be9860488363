#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/browser.hpp"
#include "tests/support/bystander.hpp"
#include "tests/support/real_minesweeper.hpp"
#include "tests/support/user.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;

void learn_window(const VirtualScreen& screen, const std::string& window) {
    const Finished learnt = screen.start_gridpilot({"calibrate", "minesweeper", "--window", window})
                                ->wait(std::chrono::seconds(140));
    ASSERT_EQ(learnt.exit_code, 0) << learnt.err;
}

void win_with_own_profiles(const VirtualScreen& screen) {
    const Finished played = screen.gridpilot({"play", "--no-builtin", "--until-win", "--timeout", "90"});
    ASSERT_EQ(played.exit_code, 0) << played.err;
}

bool has_own_profile(const VirtualScreen& screen) {
    return std::filesystem::exists(screen.environment().at("XDG_CONFIG_HOME") + "/gridpilot/profiles");
}

/// The win is in a second copy of the game, whose oracle has seen none of the learner's.
void learn_and_win(const std::string& name) {
    const VirtualScreen screen;
    {
        const RealMinesweeper game(screen, name, "beginner");
        ASSERT_NO_FATAL_FAILURE(learn_window(screen, std::to_string(game.window())));
    }
    const RealMinesweeper game(screen, name, "beginner");
    ASSERT_NO_FATAL_FAILURE(win_with_own_profiles(screen));
    EXPECT_TRUE(game.confirms_wins(1));
}

TEST(LiveCalibration, LearnsSgtMinesAndWinsIt) {
    learn_and_win("sgt-mines");
}

TEST(LongLiveCalibration, LearnsWinemineAndWinsIt) {
    learn_and_win("winemine");
}

TEST(LongLiveCalibration, LearnsXdemineurAndWinsIt) {
    learn_and_win("xdemineur");
}

TEST(LongLiveCalibration, LearnsGnomeMinesAndWinsIt) {
    learn_and_win("gnome-mines");
}

class LongRandomLooks : public ::testing::TestWithParam<int> {};

TEST_P(LongRandomLooks, AreLearntAndWon) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const VirtualScreen screen;
    const std::string look = "look=" + std::to_string(GetParam());
    {
        const BrowserPage page(screen.display(), {"random-mines", look + "&seed=1"});
        ASSERT_NO_FATAL_FAILURE(learn_window(screen, "random-mines"));
    }
    const BrowserPage page(screen.display(), {"random-mines", look + "&seed=2"});
    ASSERT_NO_FATAL_FAILURE(win_with_own_profiles(screen));
    EXPECT_TRUE(eventually([&] {
        const std::vector<nlohmann::json> games = page.events("over");
        return !games.empty() && games.back()["won"] == true;
    }));
}

INSTANTIATE_TEST_SUITE_P(Seeds, LongRandomLooks, ::testing::Values(1, 2, 3));

void paint_squares(Bystander& window) {
    for (const Point cell : points_in({8, 8}))
        window.paint({40 + 30 * cell.x, 40 + 30 * cell.y, 27, 27}, 0xd0d0d0);
}

TEST(LiveCalibration, AWindowThatIsNoGameGetsNoKeyAndNoProfile) {
    const VirtualScreen screen;
    Bystander window(screen, {100, 100, 320, 320});
    const std::vector<std::string> command{"calibrate", "minesweeper", "--window", "Bystander"};
    EXPECT_EQ(screen.gridpilot(command).exit_code, 3);
    EXPECT_TRUE(window.presses().empty());

    paint_squares(window);
    const Finished refused = screen.gridpilot(command);
    EXPECT_EQ(refused.exit_code, 3);
    EXPECT_THAT(refused.err, HasSubstr("no profile was written"));
    EXPECT_THAT(window.presses(), ::testing::Each(::testing::StartsWith("button")));
    EXPECT_FALSE(window.presses().empty());
    EXPECT_FALSE(has_own_profile(screen));
}

TEST(LiveCalibration, StopsOnEscape) {
    const VirtualScreen screen;
    const RealMinesweeper game(screen, "sgt-mines", "expert");
    const auto learner = screen.start_gridpilot({"calibrate", "minesweeper", "--window", "Mines"});
    ASSERT_TRUE(eventually([&] { return learner->err().find("Trying the") != std::string::npos; }));
    User(screen).press({"Escape"});
    EXPECT_EQ(learner->wait().exit_code, 130);
    EXPECT_FALSE(has_own_profile(screen));
}

}  // namespace
}  // namespace gridpilot::testing
