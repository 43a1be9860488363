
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
    explicit SnakeFixture(const PretendRules& rules) : game(rules) {
        profile.snake = rules.game;
        if (rules.game.smooth) profile = find_profile("google-snake");
        if (rules.polls_keys) profile.controls.key_hold = 35ms;
    }

    std::vector<GameResult> play_games(int games) {
        Session session = game.session(log);
        std::vector<GameResult> results;
        play_series(session, detect_with(profile, game.grab()->pixels, {}).value(), options, {games},
                    [&](const GameResult& result) { results.push_back(result); });
        return results;
    }

    GameResult play() { return play_games(1).at(0); }

    Learnt learn() {
        Session session = game.session(log);
        return snake::learner.play(session, {.time_limit = 120s});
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

TEST(SnakePlayer, FillsTheBoardUnderEachQuirk) {
    const std::map<std::string, PretendRules> games{
        {"none", {}},
        {"growth of 5", {.size = {8, 6}, .game = {.movement = {.growth = 5}}}},
        {"a start at length 1", {.length = 1, .waits_for_key = true}},
        {"a tick that shortens", {.speed_up = 2ms}},
        {"a picture one tick behind", {.size = {8, 6}, .game = {.lag = 1}}},
        {"food under the snake", {.buries_food = true}},
        {"queued keys", {.game = {.queued_keys = true}}},
        {"WASD only", {.game = {.keys = wasd_keys()}, .waits_for_key = true}},
        {"keys that are polled", {.waits_for_key = true, .polls_keys = true}},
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

TEST(GlidingSnake, IsSteeredToAFullBoardPastItsJaws) {
    for (const Size size : {Size{8, 6}, Size{7, 5}}) {
        SnakeFixture fixture(gliding_rules(size));
        const GameResult result = fixture.play();
        EXPECT_EQ(result.outcome, Outcome::won);
        EXPECT_EQ(result.details["late_keys"], 0);
        EXPECT_NEAR(result.details["tick_ms"].get<double>(), 135, 3);
        EXPECT_EQ(fixture.game.length(), size.area());
    }
}

TEST(GlidingSnake, IsNotTurnedEarlyAtASpeedThatItsProfileDoesNotExpect) {
    for (const Duration tick : {90ms, 180ms, 240ms}) {
        for (int seed = 1; seed <= 4; ++seed) {
            PretendRules rules = gliding_rules({10, 6}, seed);
            rules.tick = tick;
            const GameResult result = SnakeFixture(rules).play();
            EXPECT_EQ(result.outcome, Outcome::won) << seconds_of(tick) << " s, seed " << seed;
            EXPECT_EQ(result.details["late_keys"], 0) << seconds_of(tick) << " s, seed " << seed;
        }
    }
}

/// Several frames dropped in a row are fatal beside a wall, and can hide one of the last meals. So these are
/// rates, and the bounds leave room for the luck of 24 seeds.
TEST(GlidingSnake, MostlySurvivesDroppedFramesAndDelayedKeys) {
    int unfilled = 0;
    int unclaimed = 0;
    for (int seed = 1; seed <= 24; ++seed) {
        SnakeFixture fixture(gliding_rules({8, 6}, seed));
        cv::RNG random(seed);
        fixture.game.frame_is_skipped = [&](int) { return random.uniform(0, 3) == 0; };
        fixture.game.key_delay = [&] { return random.uniform(0, 30) * 1ms; };
        const Outcome outcome = fixture.play().outcome;
        const bool filled = fixture.game.length() == 48;
        EXPECT_NE(outcome, filled ? Outcome::lost : Outcome::won) << seed;
        unfilled += filled ? 0 : 1;
        unclaimed += filled && outcome != Outcome::won ? 1 : 0;
    }
    EXPECT_LE(unfilled, 5);
    EXPECT_LE(unclaimed, 2);
}

TEST(GlidingSnake, IsSteeredByTheClockWhileNoPictureComes) {
    SnakeFixture fixture(gliding_rules({8, 6}));
    fixture.game.frame_is_skipped = [](int move) { return move > 20 && move % 11 < 2; };
    EXPECT_EQ(fixture.play().outcome, Outcome::won);
    EXPECT_EQ(fixture.game.length(), 48);
}

TEST(GlidingSnake, IsFollowedInOtherColoursAndInThatOfItsFood) {
    for (const cv::Scalar& colour : {cv::Scalar(0xf0, 0x40, 0xb8, 255), cv::Scalar(0x1d, 0x47, 0xe7, 255)}) {
        SnakeFixture fixture(gliding_rules({10, 9}));
        fixture.game.retouch = [&](int, cv::Mat& picture) {
            cv::Mat blue;
            cv::inRange(picture, cv::Scalar(0x90, 0, 0, 0), cv::Scalar(255, 0x80, 0x60, 255), blue);
            picture.setTo(colour, blue);
        };
        fixture.play();
        EXPECT_GE(fixture.game.length(), 30) << colour;
    }
}

TEST(GlidingSnake, IsReportedDeadOnlyWhenItIs) {
    SnakeFixture fixture(gliding_rules({8, 6}));
    fixture.game.key_is_late = [&](int move) { return move > 60 && fixture.game.deaths == 0; };
    const std::vector<GameResult> results = fixture.play_games(2);
    EXPECT_EQ(results.at(0).outcome, Outcome::lost);
    EXPECT_EQ(results.at(1).outcome, Outcome::won);
    EXPECT_EQ(fixture.game.deaths, 1);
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

/// Blots of the snake's colour in the cells that are furthest from its head.
void add_blots(const snake::State& state, int count, cv::Mat& picture) {
    const PretendRules usual;
    std::vector<Point> cells =
        Board(state.size).points_where([&](Point cell) { return std::ranges::count(state.body, cell) == 0; });
    const auto remoteness = [&](Point cell) {
        return std::abs(cell.x - state.body[0].x) + std::abs(cell.y - state.body[0].y);
    };
    std::ranges::stable_sort(cells, std::ranges::greater(), remoteness);
    for (const Point cell : std::span(cells).first(std::min<std::size_t>(count, cells.size() / 4))) {
        picture({snake_page_margin + cell.x * usual.pitch, snake_page_margin + cell.y * usual.pitch,
                 usual.pitch, usual.pitch}) = usual.colours.body;
    }
}

TEST(SnakePlayer, SteersOnThroughPicturesThatMakeNoSense) {
    SnakeFixture fixture({.size = {8, 8}});
    fixture.game.retouch = [&](int move, cv::Mat& picture) {
        if (move >= 20 && move < 45) add_blots(fixture.game.state(), 4, picture);
    };
    EXPECT_EQ(fixture.play().outcome, Outcome::won);
    EXPECT_EQ(fixture.game.deaths, 0);
}

bool faces_free_cell(snake::State state) {
    return snake::advance(state, state.heading.value()) != snake::MoveResult::died;
}

/// A long pause in front of an obstacle has the very pixels of a death, so there the pauses are short.
TEST(SnakeResults, NeverDisagreeWithTheGame) {
    std::map<Outcome, int> reported;
    for (int seed = 0; seed < 60; ++seed) {
        cv::RNG random(seed * 7919 + 1);
        const auto sometimes = [&](int one_in) { return random.uniform(0, one_in) == 0; };
        SnakeFixture fixture({.game = {.queued_keys = sometimes(2)}, .restarts_itself = sometimes(3)});
        PretendSnake& game = fixture.game;
        const bool late_keys = sometimes(2);
        const bool blots = sometimes(2);
        const Duration pause = std::array<Duration, 3>{1s, 5s, 1h}[random.uniform(0, 3)];
        constexpr int settled = 15;  // By then it has obeyed a key, and is the player's game.
        game.key_is_late = [&](int move) { return move > settled && late_keys && sometimes(20); };
        game.frame_is_skipped = [&](int move) { return move > settled && late_keys && sometimes(60); };
        game.retouch = [&](int move, cv::Mat& picture) {
            if (move > settled && blots && sometimes(10)) add_blots(game.state(), 3, picture);
        };
        game.pause_after = [&](int move) {
            if (move <= settled || !sometimes(150)) return Duration::zero();
            return faces_free_cell(game.state()) ? pause : 1s;
        };
        const Outcome outcome = fixture.play().outcome;
        ++reported[outcome];
        if (outcome == Outcome::stopped) continue;
        EXPECT_EQ(game.deaths > 0, outcome == Outcome::lost) << "seed " << seed;
        EXPECT_EQ(game.length() == 36, outcome == Outcome::won) << "seed " << seed;
    }
    for (const Outcome outcome : {Outcome::won, Outcome::lost, Outcome::stopped})
        EXPECT_GT(reported[outcome], 2) << name_of(outcome);
}

/// A board that goes away with no win is an error.
bool is_won(SnakeFixture& fixture) {
    try {
        return fixture.play().outcome == Outcome::won;
    } catch (const Error&) {
        return false;
    }
}

TEST(SnakeResults, CallNoDeathAtTheLastFoodAWin) {
    int deaths = 0;
    for (int seed = 1; seed <= 24; ++seed) {
        SnakeFixture fixture({.restarts_itself = seed % 2 == 0, .buries_food = seed % 3 == 0, .seed = seed});
        PretendSnake& game = fixture.game;
        game.key_is_late = [&](int) { return game.length() == 35; };
        game.is_blank = [&](int) { return seed % 2 == 1 && game.deaths > 0; };
        const bool has_won = is_won(fixture);
        EXPECT_EQ(has_won, game.deaths == 0) << seed;
        deaths += game.deaths;
    }
    EXPECT_GT(deaths, 8);
}

TEST(SnakeResults, CountAnUndrawnLastMealOnlyIfItLayStraightAhead) {
    std::set<bool> cases;
    for (int seed = 1; seed <= 12; ++seed) {
        SnakeFixture fixture({.seed = seed});
        PretendSnake& game = fixture.game;
        std::optional<Direction> heading;
        game.retouch = [&](int, cv::Mat&) { heading = game.length() < 36 ? game.state().heading : heading; };
        game.is_blank = [&](int) { return game.length() == 36; };
        const bool has_won = is_won(fixture);
        EXPECT_EQ(has_won, heading == game.state().heading) << seed;
        cases.insert(has_won);
    }
    EXPECT_EQ(cases.size(), 2U);
}

TEST(SnakeResults, CountAGameThatPutsDownNoLastFoodAsWon) {
    for (const bool goes_away : {false, true}) {
        SnakeFixture fixture({.cells_without_food = 1});
        PretendSnake& game = fixture.game;
        int moves_when_full = 0;
        game.pause_after = [&](int) { return game.length() == 35 && !goes_away ? Duration(1h) : Duration(); };
        game.is_blank = [&](int move) {
            if (game.length() < 35) moves_when_full = move + 1;
            return move > moves_when_full;
        };
        EXPECT_TRUE(is_won(fixture)) << goes_away;
    }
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

    SnakeFixture deaf({.game = {.keys = wasd_keys()}});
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
        {.size = {12, 8}, .game = {.movement = {.growth = 2}, .keys = wasd_keys()}, .waits_for_key = true},
        {.size = {12, 8}, .length = 1, .game = {.movement = {.wrap = true}, .queued_keys = true}},
        {.size = {12, 8}, .game = {.lag = 1}, .tick = 150ms},
        {.size = {12, 8}, .waits_for_key = true, .polls_keys = true},
    };
    for (PretendRules rules : games) {
        rules.colours = unknown_snake_colours();
        SnakeFixture fixture(rules);
        fixture.profile = fixture.learn().settings;
        const SnakeGameRules& learnt = fixture.profile.snake;
        EXPECT_EQ(learnt.movement, rules.game.movement);
        EXPECT_EQ(learnt.keys.left, rules.game.keys.left);
        EXPECT_EQ(learnt.queued_keys, rules.game.queued_keys);
        EXPECT_EQ(learnt.lag, rules.game.lag);
        EXPECT_EQ(learnt.tick, rules.tick);
        EXPECT_EQ(fixture.profile.controls.key_hold > 0ms, rules.polls_keys);
        EXPECT_EQ(std::ranges::count(fixture.profile.looks, Cell::head, &Look::cell), 1);
        ASSERT_EQ(fixture.profile.controls.restart.size(), 1U);
        EXPECT_EQ(std::get<Key>(fixture.profile.controls.restart[0]), Key{"r"});
        fixture.play();
        EXPECT_EQ(fixture.game.length(), rules.size.area());
    }
}

TEST(SnakeLearner, MeasuresOblongCellsEachWay) {
    PretendRules rules{.size = {12, 14}, .length = 1, .colours = unknown_snake_colours(), .pitch = 20};
    SnakeFixture fixture(rules);
    fixture.game.retouch = [](int, cv::Mat& picture) {
        cv::resize(picture, picture, {}, 1, 0.75, cv::INTER_NEAREST);
    };
    fixture.game.sleep_for(rules.tick);
    const Learnt learnt = fixture.learn();
    EXPECT_FALSE(learnt.failure);
    EXPECT_EQ(learnt.board.value().cells(), rules.size);
}

TEST(SnakeLearner, CountsManyCellsThatAreNoWholeNumberOfPixels) {
    for (const double scale : {0.93, 0.945, 0.96, 0.975, 1.03, 1.06}) {
        const PretendRules rules{.size = {40, 40}, .colours = unknown_snake_colours()};
        SnakeFixture fixture(rules);
        fixture.game.retouch = [scale](int, cv::Mat& picture) {
            cv::resize(picture, picture, {}, scale, scale, cv::INTER_NEAREST);
        };
        fixture.game.sleep_for(rules.tick);
        EXPECT_EQ(fixture.learn().board.value_or(Geometry()).cells(), rules.size) << scale;
    }
}

TEST(SnakeLearner, SeesLargeCellsMoveInASmallWindow) {
    const PretendRules rules{
        .size = {8, 6}, .waits_for_key = true, .colours = unknown_snake_colours(), .pitch = 40};
    SnakeFixture fixture(rules);
    const Learnt learnt = fixture.learn();
    EXPECT_FALSE(learnt.failure);
    EXPECT_EQ(learnt.board.value().cells(), rules.size);
}

TEST(SnakeLearner, TakesAGlowForNoPartOfTheSnake) {
    PretendRules rules{.size = {24, 20}, .length = 6, .colours = unknown_snake_colours()};
    rules.colours.head = rules.colours.body;
    SnakeFixture fixture(rules);
    fixture.game.retouch = [&](int, cv::Mat& picture) {
        cv::Mat snake;
        cv::inRange(picture, rules.colours.body, rules.colours.body, snake);
        cv::Mat glow;
        cv::dilate(snake, glow, cv::Mat::ones(9, 9, CV_8U));
        cv::Mat ground;
        cv::inRange(picture, rules.colours.ground, rules.colours.ground, ground);
        picture.setTo(0.75 * rules.colours.ground + 0.25 * rules.colours.body, glow & ground);
    };
    fixture.game.sleep_for(rules.tick);
    const Learnt learnt = fixture.learn();
    EXPECT_FALSE(learnt.failure);
    EXPECT_EQ(learnt.board.value().cells(), rules.size);
    EXPECT_EQ(learnt.settings.snake.movement.growth, 1);
}

TEST(SnakePlayer, GoesRoundWhatTurnsUpInItsWay) {
    const PretendRules rules{.size = {20, 16}};
    SnakeFixture fixture(rules);
    std::optional<Point> rock;
    int rocks = 0;
    fixture.game.retouch = [&](int move, cv::Mat& picture) {
        const snake::State& state = fixture.game.state();
        EXPECT_NE(rock, state.body[0]) << move;
        const Point way = step_of(*state.heading);
        const Point ahead{state.body[0].x + 6 * way.x, state.body[0].y + 6 * way.y};
        if (move % 15 == 5) {
            const bool is_clear =
                Board(rules.size).contains(ahead) && std::ranges::count(state.body, ahead) == 0;
            rock = is_clear && move < 300 ? std::optional(ahead) : std::nullopt;
            rocks += rock ? 1 : 0;
        }
        if (rock && std::ranges::count(state.foods, *rock) > 0) rock.reset();
        if (!rock) return;
        picture({snake_page_margin + rock->x * rules.pitch, snake_page_margin + rock->y * rules.pitch,
                 rules.pitch, rules.pitch}) = cv::Scalar(0, 200, 255, 255);
    };
    EXPECT_EQ(fixture.play().outcome, Outcome::won);
    EXPECT_GT(rocks, 4);
}

TEST(SnakeLearner, FindsADimBodyBehindABrightHeadAndTheEndsOfAGradient) {
    const cv::Scalar ground(26, 26, 26, 255);
    const SnakeColours dim{.ground = ground, .body = {22, 70, 22, 255}, .head = {10, 200, 10, 255}};
    const PretendRules rules{.size = {16, 10}, .length = 1, .colours = dim, .pitch = 16};
    for (const bool has_gradient : {false, true}) {
        SnakeFixture fixture(rules);
        fixture.game.retouch = [&](int, cv::Mat& picture) {
            for (int x = 0; has_gradient && x < picture.cols; ++x) {
                cv::Mat is_ground;
                cv::inRange(picture.col(x), ground, ground, is_ground);
                picture.col(x).setTo(cv::Scalar(40 + x / 2.0, 26, 26, 255), is_ground);
            }
        };
        fixture.game.sleep_for(rules.tick);
        const Learnt learnt = fixture.learn();
        EXPECT_FALSE(learnt.failure) << has_gradient;
        EXPECT_EQ(learnt.board.value().cells(), rules.size) << has_gradient;
    }
}

TEST(SnakeLearner, WaitsForASlowSnake) {
    SnakeFixture fixture(
        {.size = {12, 8}, .tick = 500ms, .waits_for_key = true, .colours = unknown_snake_colours()});
    EXPECT_EQ(fixture.learn().settings.snake.tick, 500ms);
}

TEST(SnakePlayer, ClaimsNoWinOneCellShortWhereFoodLooksLikeTheSnake) {
    PretendRules rules;
    rules.colours.food = rules.colours.body;
    SnakeFixture fixture(rules);
    fixture.game.pause_after = [&](int) { return fixture.game.length() == 35 ? Duration(1h) : Duration(); };
    EXPECT_NE(fixture.play().outcome, Outcome::won);
    EXPECT_EQ(fixture.game.length(), 35);
}

TEST(SnakeLearner, TypesNothingIntoAPaneOfWritingThatNobodyChose) {
    SnakeFixture fixture({.size = {30, 18}, .waits_for_key = true});
    fixture.game.retouch = [](int, cv::Mat& picture) {
        picture({snake_page_margin, snake_page_margin, 300, 180}) = cv::Scalar::all(200);
        cv::putText(picture, "Dear all,", {60, 80}, cv::FONT_HERSHEY_SIMPLEX, 0.6, cv::Scalar::all(0));
    };
    std::ignore = fixture.game.perform(Key{"r"}, {});
    Session session = fixture.game.session(fixture.log);
    EXPECT_TRUE(snake::learner.play(session, {.time_limit = 120s, .is_the_game = false}).failure);
    EXPECT_EQ(fixture.game.keys, 1);
}

TEST(SnakePlayer, DoubtsAProfileWhoseTurnsAllComeLate) {
    SnakeFixture fixture({.size = {30, 30}, .game = {.movement = {.wrap = true}, .lag = 1}});
    fixture.profile.snake.lag = 0;
    const GameResult result = fixture.play();
    EXPECT_NE(result.outcome, Outcome::won);
    EXPECT_TRUE(result.surprised);
    EXPECT_FALSE(SnakeFixture({}).play().surprised);
}

TEST(SnakeLearner, GivesUpOnWhatCannotBeSteered) {
    SnakeFixture fixture(
        {.size = {12, 8}, .game = {.movement = {.wrap = true}, .keys = {{"1"}, {"2"}, {"3"}, {"4"}}}});
    const Learnt learnt = fixture.learn();
    EXPECT_FALSE(learnt.has_looks());
    EXPECT_THAT(learnt.failure.value().cause, HasSubstr("no usual keys steer it"));
}

}  // namespace
}  // namespace gridpilot::testing
