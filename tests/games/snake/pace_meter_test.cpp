#include "games/snake/pace_meter.hpp"

#include <gtest/gtest.h>

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;

/// A snake of three cells that runs round a row, and is pictured after every few moves.
std::optional<Duration> pace_of(Duration tick, int moves_per_picture, int pictures) {
    constexpr int columns = 20;
    snake::PaceMeter meter;
    Seen seen;
    for (int move = 0; move < pictures * moves_per_picture; move += moves_per_picture) {
        seen.before = std::exchange(seen.board, Board({columns, 1}, Cell::empty));
        for (int part = 0; part < 3; ++part) seen.board[{(move + part) % columns, 0}] = Cell::body;
        seen.frame.time = Time(tick * move);
        meter.note(seen);
    }
    return meter.tick();
}

TEST(PaceMeter, TimesASnakeWhoseMovesAreNotAllPictured) {
    EXPECT_EQ(pace_of(120ms, 1, 20), 120ms);
    EXPECT_EQ(pace_of(5ms, 3, 20), 5ms);
    EXPECT_EQ(pace_of(4ms, 6, 20), 8ms) << "no more cells can be new than the snake has";
    EXPECT_EQ(pace_of(4ms, 6, 3), std::nullopt);
    EXPECT_TRUE(snake::too_fast_error(8ms));
    EXPECT_FALSE(snake::too_fast_error(50ms));
}

}  // namespace
}  // namespace gridpilot::testing
