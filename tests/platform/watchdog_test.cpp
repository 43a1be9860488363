#include "platform/watchdog.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <cstdio>

#include "platform/interrupt.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;
using ::testing::ExitedWithCode;

struct WatchdogDeathTest : ::testing::Test {
    WatchdogDeathTest() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }

    static void hold_and_hang(const std::function<void()>& while_down) {
        const ExitHook hook([] { std::fputs("hook;", stderr); });
        hold_down(1h, while_down, [] { std::fputs("released;", stderr); });
        std::this_thread::sleep_for(1h);
    }
};

TEST_F(WatchdogDeathTest, AForcedExitReleasesTheKeyFirst) {
    EXPECT_EXIT(hold_and_hang([] { set_time_limit(steady_clock().now()); }), ExitedWithCode(4),
                "released;.*hook;");
}

// After one signal, a program that is still working is left to finish.
TEST_F(WatchdogDeathTest, ASecondSignalEndsEvenABusyProgram) {
    const auto work_on = [] {
        const InterruptWatch watch;
        std::raise(SIGINT);
        std::raise(SIGTERM);
        while (cpu_seconds_used() < 2.5) {
        }
        std::_Exit(0);
    };
    EXPECT_EXIT(work_on(), ExitedWithCode(130), "");
}

}  // namespace
}  // namespace gridpilot
