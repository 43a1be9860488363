// Games at about the screen's own rate, whose pictures come too late to react to.
#include <gtest/gtest.h>

#include "play/series.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/pretend_snake.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;

constexpr int fast_games = 10;

int fast_games_filled(const std::function<void(PretendSnake&)>& prepare, Duration tick = 17ms) {
    Profile profile = find_profile("react-game-snake");
    profile.snake = {};
    int filled = 0;
    for (int seed = 1; seed <= fast_games; ++seed) {
        PretendSnake game({.size = {8, 8}, .tick = tick, .seed = seed});
        game.key_delay = [] { return 2ms; };
        prepare(game);
        PlayLog log;
        Session session = game.session(log);
        play_series(session, detect_with(profile, game.grab()->pixels, {}).value(), {}, {},
                    [](const GameResult&) {});
        filled += game.length() == 64 ? 1 : 0;
    }
    return filled;
}

TEST(FastTick, FillsWhilePicturesFallAMoveBehindAndCatchUp) {
    const auto prepare = [](PretendSnake& game) {
        game.picture_shows_at = [&game](Time drawn) { return drawn + (game.moves() % 90 < 70 ? 2ms : 19ms); };
    };
    EXPECT_EQ(fast_games_filled(prepare), fast_games);
}

TEST(FastTick, FillsWherePicturesWaitForTheScreensRefresh) {
    const auto prepare = [phase = Duration()](PretendSnake& game) mutable {
        game.picture_shows_at = [phase = phase += 1700us](Time drawn) {
            using Refreshes = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;
            return Time(std::chrono::ceil<Duration>(
                       std::chrono::ceil<Refreshes>(drawn.time_since_epoch() + phase))) -
                   phase + 3ms;
        };
    };
    // A game that begins with its latest pictures may die in the first twenty moves, before it can be timed.
    EXPECT_GE(fast_games_filled(prepare), 7);
}

TEST(FastTick, WaitsOutAHiccupWhereTheTickLeavesTime) {
    const auto prepare = [](PretendSnake& game) {
        game.picture_shows_at = [](Time drawn) { return drawn + 2ms; };
        game.pause_after = [](int move) { return move % 250 == 0 ? 10ms : 0ms; };
    };
    EXPECT_EQ(fast_games_filled(prepare, 25ms), fast_games);
}

TEST(FastTick, FillsAGameWhoseTicksDriftLate) {
    const auto prepare = [](PretendSnake& game) {
        game.picture_shows_at = [](Time drawn) { return drawn + 2ms; };
        game.pause_after = [random = cv::RNG(1)](int) mutable { return 10us * random.uniform(0, 60); };
    };
    EXPECT_EQ(fast_games_filled(prepare), fast_games);
}

}  // namespace
}  // namespace gridpilot::testing
