#include "games/snake/player.hpp"

#include <gmock/gmock.h>

#include "games/snake/learn/learner.hpp"
#include "games/snake/vision/detector.hpp"
#include "profiles/library.hpp"
#include "tests/support/pretend_snake.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// A player at a pretend game. Unless given another, its profile knows the game's rules.
struct SnakeFixture {
    explicit SnakeFixture(const PretendRules& rules) : game(rules) { profile.snake = rules.game; }

    GameResult play() {
        if (!player) {
            const Detection detection = find_snake_boards(game.grab()->pixels, {&profile, 1}).at(0);
            player = make_snake_player(game.stage(log), detection, options);
        }
        GameResult result;
        player->play(result);
        return result;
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
    std::unique_ptr<Player> player;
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
        SnakeFixture table(rules);
        const GameResult result = table.play();
        EXPECT_EQ(result.outcome, Outcome::won) << quirk;
        EXPECT_EQ(table.game.length(), rules.size.area()) << quirk;
        EXPECT_EQ(table.game.deaths, 0) << quirk;
    }
}

TEST(SnakePlayer, MeasuresTheTickAsItShortens) {
    SnakeFixture table({.speed_up = 1ms});
    EXPECT_NEAR(table.play().tick_ms, 72, 5);
}

TEST(SnakePlayer, CountsAnOddBoardAsFullWithOneCellLeft) {
    SnakeFixture table({.size = {7, 5}});
    EXPECT_EQ(table.play().outcome, Outcome::won);
    EXPECT_GE(table.game.length(), 34);
}

TEST(SnakePlayer, FollowsASnakeThatGrowsMoreThanItsProfileSays) {
    SnakeFixture table({.size = {8, 6}, .game = {.movement = {.growth = 3}}});
    table.profile.snake.movement.growth = 1;
    table.options.strategy = "cycle";
    EXPECT_EQ(table.play().length, 48);
}

/// A mishap beside a wall is fatal whatever the player does, so these strike in the open, on a board that
/// wraps.
TEST(SnakePlayer, PlansAgainAfterLateKeysAndSkippedFrames) {
    for (const bool queued : {false, true}) {
        SnakeFixture table({.size = {8, 8}, .game = {.movement = {.wrap = true}, .queued_keys = queued}});
        int mishaps = 0;
        table.game.key_is_late = [&](int move) {
            return table.game.length() < 8 && move % 5 == 2 && ++mishaps > 0;
        };
        table.game.frame_is_skipped = [&](int move) { return table.game.length() < 8 && move % 7 == 6; };
        EXPECT_EQ(table.play().outcome, Outcome::won) << queued;
        EXPECT_GT(mishaps, 0);
        EXPECT_EQ(table.game.deaths, 0);
    }
}

TEST(SnakePlayer, NoticesDeathAndRestartsForTheNextGame) {
    SnakeFixture table({});
    table.game.key_is_late = [&](int move) { return move > 30 && table.game.deaths == 0; };
    EXPECT_EQ(table.play().outcome, Outcome::lost);
    EXPECT_EQ(table.game.deaths, 1);
    EXPECT_EQ(table.play().outcome, Outcome::won);
    EXPECT_EQ(table.play().outcome, Outcome::won);
}

TEST(SnakePlayer, RestartsAFinishedGameWithoutCountingIt) {
    SnakeFixture table({});
    table.game.sleep_for(5s);
    ASSERT_EQ(table.game.deaths, 1);
    EXPECT_EQ(table.play().outcome, Outcome::won);
}

TEST(SnakePlayer, SendsNothingOnceTheBoardHasGone) {
    SnakeFixture table({});
    std::optional<int> keys_by_then;
    table.game.is_blank = [&](int move) {
        if (move >= 20 && !keys_by_then) keys_by_then = table.game.keys;
        return move >= 20;
    };
    EXPECT_THAT(table.failure(), HasSubstr("no longer in its window"));
    EXPECT_EQ(table.game.keys, keys_by_then);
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
        SnakeFixture table(rules);
        table.profile = learn_snake(table.game.stage(table.log), {.deadline = table.game.now() + 120s});
        const SnakeGameRules& learnt = table.profile.snake;
        EXPECT_EQ(learnt.movement, rules.game.movement);
        EXPECT_EQ(learnt.keys.left, rules.game.keys.left);
        EXPECT_EQ(learnt.queued_keys, rules.game.queued_keys);
        EXPECT_EQ(learnt.lag, rules.game.lag);
        EXPECT_EQ(learnt.tick, rules.tick);
        EXPECT_EQ(std::ranges::count(table.profile.looks, Cell::head, &Look::cell), 1);
        ASSERT_EQ(table.profile.controls.restart.size(), 1U);
        EXPECT_EQ(std::get<Key>(table.profile.controls.restart[0]), Key{"r"});
        table.play();
        EXPECT_EQ(table.game.length(), rules.size.area());
    }
}

TEST(SnakeLearner, GivesUpOnWhatCannotBeSteered) {
    SnakeFixture table(
        {.size = {12, 8}, .game = {.movement = {.wrap = true}, .keys = {{"1"}, {"2"}, {"3"}, {"4"}}}});
    try {
        learn_snake(table.game.stage(table.log), {.deadline = table.game.now() + 120s});
        FAIL() << "it learnt a profile";
    } catch (const Error& error) {
        EXPECT_EQ(error.code(), ExitCode::no_board);
        EXPECT_THAT(error.what(), HasSubstr("no usual keys steer it"));
    }
}

}  // namespace
}  // namespace gridpilot::testing
