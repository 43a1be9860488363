#include "input/echoes.hpp"

#include <gtest/gtest.h>

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

struct EchoesTest : ::testing::Test, Clock {
    [[nodiscard]] Time now() const override { return time; }
    void sleep_for(Duration length) override { time += length; }

    Time time;
    Echoes echoes{*this, {10, 10}};
};

TEST_F(EchoesTest, EachPressExcusesOneOfItsKindAndNotForLong) {
    constexpr Echoes::Press escape{9, true};
    echoes.expect(escape);
    EXPECT_FALSE(echoes.claim(Echoes::button));
    EXPECT_TRUE(echoes.awaits_press());
    EXPECT_TRUE(echoes.claim(escape));
    EXPECT_FALSE(echoes.claim(escape));
    echoes.expect(escape);
    sleep_for(4s);
    EXPECT_FALSE(echoes.claim(escape));
}

TEST_F(EchoesTest, OnlyTravelThatNoMoveExplainsIsTheUsers) {
    echoes.expect(Point{200, 100});
    echoes.expect(Point{400, 100});
    EXPECT_EQ(echoes.users_travel({10, 10}), Point{}) << "neither has arrived";
    EXPECT_EQ(echoes.users_travel({13, 10}), (Point{3, 0}));
    EXPECT_EQ(echoes.users_travel({201, 99}), Point{}) << "rounded on the way";
    EXPECT_EQ(echoes.users_travel({400, 130}), (Point{0, 30})) << "it arrived, and the user went on";
    EXPECT_EQ(echoes.users_travel({200, 100}), (Point{-200, -30})) << "that move is spent";
}

}  // namespace
}  // namespace gridpilot
