#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/support/browser.hpp"
#include "tests/support/screen.hpp"

namespace gridpilot::testing {
namespace {

constexpr int meals_to_show_skill = 10;

/// Plays until the page has counted so many meals in one game.
void expect_meals(const VirtualScreen& screen, const BrowserPage& page, std::vector<std::string> flags) {
    const std::size_t earlier = page.events("score").size();
    flags.insert(flags.begin(), {"play", "--games", "3", "--no-builtin", "-v"});
    const auto player = screen.start_gridpilot(flags);
    const auto has_eaten = [&] {
        const std::vector<nlohmann::json> meals = page.events("score");
        return meals.size() > earlier && meals.back()["score"] >= meals_to_show_skill;
    };
    std::ignore = eventually([&] { return !player->running() || has_eaten(); }, std::chrono::seconds(150));
    EXPECT_TRUE(has_eaten()) << player->err();
    EXPECT_THAT(page.events("stray"), ::testing::IsEmpty());
    player->signal(SIGTERM);
    player->wait();
}

struct SnakeHabit {
    std::string name;
    std::string query;

    friend std::ostream& operator<<(std::ostream& out, const SnakeHabit& habit) { return out << habit.query; }
};

class SnakeHabits : public ::testing::TestWithParam<SnakeHabit> {
protected:
    void SetUp() override {
        if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    }

    [[nodiscard]] static PageOptions page_options() {
        return {.page = "snake",
                .query = GetParam().query + "&look=plain&cols=14&rows=10&cell=26&tick=110&seed=1",
                .window = "900,750",
                .tabbed = true};
    }

    VirtualScreen screen{{1280, 900}};
};

TEST_P(SnakeHabits, AreLearntAndPlayed) {
    BrowserPage page(screen.display(), page_options());
    if (GetParam().query.starts_with("run=1")) page.wait_for("over");  // So that it has to get past the end.
    expect_meals(screen, page, {"--learn"});
}

std::string snake_habit_name(const ::testing::TestParamInfo<SnakeHabit>& info) {
    return info.param.name;
}

INSTANTIATE_TEST_SUITE_P(Live, SnakeHabits,
                         ::testing::Values(SnakeHabit{"TextMenuAndFoodInItsOwnColour",
                                                      "menu=text&food=snake&tick=160"}),
                         snake_habit_name);

INSTANTIATE_TEST_SUITE_P(
    LongLive, SnakeHabits,
    ::testing::Values(
        SnakeHabit{"StartButtonAmongLinks", "menu=button&site=1"}, SnakeHabit{"Alert", "run=1&death=alert"},
        SnakeHabit{"AlertAndReload", "run=1&death=alert&restart=reload"},
        SnakeHabit{"Confirm", "run=1&death=confirm"},
        SnakeHabit{"OnlyAReloadRestarts", "run=1&death=frozen&restart=reload"},
        SnakeHabit{"RestartsItself", "run=1&death=restart"}, SnakeHabit{"PollsEachFrame", "poll=1"},
        SnakeHabit{"PollsEachTick", "poll=tick"}, SnakeHabit{"WasdAndQueuedKeys", "wasd=1&queued=1"},
        SnakeHabit{"PictureBehindTheGame", "lag=1"}, SnakeHabit{"BorderInItsOwnColour", "border=snake"},
        SnakeHabit{"PageInItsOwnColour", "page=snake"}, SnakeHabit{"ChequeredPage", "page=chequered"},
        SnakeHabit{"ScoreOnTheField", "score=field&page=dark"},
        SnakeHabit{"SmallRoundSegments", "round=1&cols=30&rows=30&cell=12&tick=80"},
        SnakeHabit{"Glides", "glide=1&tick=150"}, SnakeHabit{"InnerWalls", "walls=1"},
        SnakeHabit{"StartsAsOneCell", "length=1&grow=late"},
        SnakeHabit{"GrowsByThreeAndWraps", "growth=3&wrap=1"}, SnakeHabit{"HeadLeapsAtAMeal", "grow=head"},
        SnakeHabit{"SpeedsUpAndBuriesFood", "speedup=4&buried=1"},
        SnakeHabit{"GooglesLook", "look=google&cell=32&tick=150"}),
    snake_habit_name);

TEST(LongLiveSnakeGameReact, IsLearntAndPlayedAgainFromItsProfile) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const VirtualScreen screen({1280, 900});
    for (const std::vector<std::string>& flags : {std::vector<std::string>{"--learn"}, {"--wait", "10"}}) {
        const BrowserPage page(screen.display(),
                               {.page = "snake-game-react", .query = "seed=1", .window = "1000,780"});
        expect_meals(screen, page, flags);
    }
}

}  // namespace
}  // namespace gridpilot::testing
