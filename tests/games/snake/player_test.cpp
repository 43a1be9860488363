
#include <gmock/gmock.h>

#include "games/snake/module.hpp"
#include "play/series.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/pretend_snake.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// A player at a pretend game. Unless given another, its profile knows the game's rules.
struct SnakeFixture {
    explicit SnakeFixture(const PretendRules& rules) : game(rules) { profile.snake = rules.game; }

    std::vector<GameResult> play_games(int games) {
        Session session = game.session(log);
        std::vector<GameResult> results;
        play_series(session, detect_with(profile, game.grab()->pixels, {}).value(), options, {games},
                    [&](const GameResult& result) { results.push_back(result); });
        return results;
    }

    GameResult play() { return play_games(1).at(0); }

    Profile learn() {
        Session session = game.session(log);
        return snake::learner.play(session, {.time_limit = 120s}).settings;
    }

    std::string failure() {
        try {
            play();
        } catch (const Error& error) {
            return error.what();
        }
        return "none";
    }

    PretendSnake game;
    Profile profile = find_profile("react-game-snake");
    PlayOptions options;
    PlayLog log;
};

const SteeringKeys wasd_keys{{"w"}, {"d"}, {"s"}, {"a"}};

TEST(SnakePlayer, FillsTheBoardUnderEachQuirk) {
    const std::map<std::string, PretendRules> games{
        {"none", {}},
        {"growth of 5", {.size = {8, 6}, .game = {.movement = {.growth = 5}}}},
        {"a start at length 1", {.length = 1, .waits_for_key = true}},
        {"a tick that shortens", {.speed_up = 2ms}},
        {"a picture one tick behind", {.size = {8, 6}, .game = {.lag = 1}}},
        {"food under the snake", {.buries_food = true}},
        {"queued keys", {.game = {.queued_keys = true}}},
        {"WASD only", {.game = {.keys = wasd_keys}, .waits_for_key = true}},
        {"wrap-around", {.game = {.movement = {.wrap = true}}}},
    };
    for (const auto& [quirk, rules] : games) {
        SnakeFixture fixture(rules);
        const GameResult result = fixture.play();
        EXPECT_EQ(result.outcome, Outcome::won) << quirk;
        EXPECT_EQ(fixture.game.length(), rules.size.area()) << quirk;
        EXPECT_EQ(fixture.game.deaths, 0) << quirk;
    }
}

TEST(SnakePlayer, MeasuresTheTickAsItShortens) {
    SnakeFixture fixture({.speed_up = 1ms});
    EXPECT_NEAR(fixture.play().details["tick_ms"].get<double>(), 72, 5);
}

TEST(SnakePlayer, CountsAnOddBoardAsFullWithOneCellLeft) {
    SnakeFixture fixture({.size = {7, 5}});
    EXPECT_EQ(fixture.play().outcome, Outcome::won);
    EXPECT_GE(fixture.game.length(), 34);
}

TEST(SnakePlayer, FollowsASnakeThatGrowsMoreThanItsProfileSays) {
    SnakeFixture fixture({.size = {8, 6}, .game = {.movement = {.growth = 3}}});
    fixture.profile.snake.movement.growth = 1;
    fixture.options.strategy = "cycle";
    EXPECT_EQ(fixture.play().details["length"], 48);
}

/// A mishap beside a wall is fatal whatever the player does, so these strike in the open, on a board that
/// wraps.
TEST(SnakePlayer, PlansAgainAfterLateKeysAndSkippedFrames) {
    for (const bool queued : {false, true}) {
        SnakeFixture fixture({.size = {8, 8}, .game = {.movement = {.wrap = true}, .queued_keys = queued}});
        int mishaps = 0;
        fixture.game.key_is_late = [&](int move) {
            return fixture.game.length() < 8 && move % 5 == 2 && ++mishaps > 0;
        };
        fixture.game.frame_is_skipped = [&](int move) { return fixture.game.length() < 8 && move % 7 == 6; };
        EXPECT_EQ(fixture.play().outcome, Outcome::won) << queued;
        EXPECT_GT(mishaps, 0);
        EXPECT_EQ(fixture.game.deaths, 0);
    }
}

TEST(SnakePlayer, NoticesDeathAndRestartsForTheNextGame) {
    SnakeFixture fixture({});
    fixture.game.key_is_late = [&](int move) { return move > 30 && fixture.game.deaths == 0; };
    const std::vector<GameResult> results = fixture.play_games(3);
    EXPECT_EQ(results.at(0).outcome, Outcome::lost);
    EXPECT_EQ(results.at(1).outcome, Outcome::won);
    EXPECT_EQ(results.at(2).outcome, Outcome::won);
    EXPECT_EQ(fixture.game.deaths, 1);
}

TEST(SnakePlayer, RestartsAFinishedGameWithoutCountingIt) {
    SnakeFixture fixture({});
    fixture.game.sleep_for(5s);
    ASSERT_EQ(fixture.game.deaths, 1);
    EXPECT_EQ(fixture.play().outcome, Outcome::won);
}

TEST(SnakePlayer, SendsNothingOnceTheBoardHasGone) {
    SnakeFixture fixture({});
    std::optional<int> keys_by_then;
    fixture.game.is_blank = [&](int move) {
        if (move >= 20 && !keys_by_then) keys_by_then = fixture.game.keys;
        return move >= 20;
    };
    EXPECT_THAT(fixture.failure(), HasSubstr("has left the game's window"));
    EXPECT_EQ(fixture.game.keys, keys_by_then);
}

TEST(SnakePlayer, SaysWhyItCannotPlay) {
    SnakeFixture hasty({.size = {20, 6}, .game = {.movement = {.wrap = true}}, .tick = 5ms});
    hasty.game.frame_is_skipped = [](int move) { return move % 3 != 0; };
    EXPECT_THAT(hasty.failure(), HasSubstr("too fast"));

    SnakeFixture deaf({.game = {.keys = wasd_keys}});
    deaf.profile.snake.keys = {};
    EXPECT_THAT(deaf.failure(), HasSubstr("does not answer its keys"));

    SnakeFixture unfocused({.waits_for_key = true});
    unfocused.game.focused = false;
    EXPECT_THAT(unfocused.failure(), HasSubstr("bring it to the front"));

    SnakeFixture muddled({});
    muddled.options.strategy = "chains";
    EXPECT_THAT(muddled.failure(), HasSubstr("no strategy for snake"));
}

SnakeColours unknown_snake_colours() {
    return {
        {20, 20, 20, 255}, {90, 30, 60, 255}, {40, 220, 240, 255}, {255, 255, 255, 255}, {30, 30, 230, 255}};
}

TEST(SnakeLearner, LearnsRulesByPlayingAndThenFillsTheBoard) {
    const std::vector<PretendRules> games{
        {.size = {12, 8}, .game = {.movement = {.growth = 2}, .keys = wasd_keys}, .waits_for_key = true},
        {.size = {12, 8}, .length = 1, .game = {.movement = {.wrap = true}, .queued_keys = true}},
        {.size = {12, 8}, .game = {.lag = 1}, .tick = 150ms},
    };
    for (PretendRules rules : games) {
        rules.colours = unknown_snake_colours();
        SnakeFixture fixture(rules);
        fixture.profile = fixture.learn();
        const SnakeGameRules& learnt = fixture.profile.snake;
        EXPECT_EQ(learnt.movement, rules.game.movement);
        EXPECT_EQ(learnt.keys.left, rules.game.keys.left);
        EXPECT_EQ(learnt.queued_keys, rules.game.queued_keys);
        EXPECT_EQ(learnt.lag, rules.game.lag);
        EXPECT_EQ(learnt.tick, rules.tick);
        EXPECT_EQ(std::ranges::count(fixture.profile.looks, Cell::head, &Look::cell), 1);
        ASSERT_EQ(fixture.profile.controls.restart.size(), 1U);
        EXPECT_EQ(std::get<Key>(fixture.profile.controls.restart[0]), Key{"r"});
        fixture.play();
        EXPECT_EQ(fixture.game.length(), rules.size.area());
    }
}

TEST(SnakeLearner, GivesUpOnWhatCannotBeSteered) {
    SnakeFixture fixture(
        {.size = {12, 8}, .game = {.movement = {.wrap = true}, .keys = {{"1"}, {"2"}, {"3"}, {"4"}}}});
    try {
        fixture.learn();
        FAIL() << "it learnt a profile";
    } catch (const Error& error) {
        EXPECT_EQ(error.code(), ExitCode::no_board);
        EXPECT_THAT(error.what(), HasSubstr("no usual keys steer it"));
    }
}

}  // namespace
}  // namespace gridpilot::testing
