// A run ends at its time limit or a signal, whatever has become of its output or its display.
#include <gmock/gmock.h>

#include <csignal>
#include <list>

#include "tests/support/bystander.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/real_minesweeper.hpp"
#include "tests/support/shell.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct LiveEnding : ::testing::Test {
    Process& start(const std::string& arguments, const std::string& before = {}) {
        return runs.emplace_back(in_shell(scratch.path(), before + "exec \"$0\" " + arguments),
                                 screen.environment());
    }

    /// Returns once it has said which window it has.
    Process& start_on_game(const std::string& arguments) {
        Process& run = start(arguments + " --window Mines");
        EXPECT_TRUE(eventually([&] { return run.err().find("stops it") != std::string::npos; })) << run.err();
        return run;
    }

    void TearDown() override {
        screen.thaw();
        EXPECT_THAT(behind.presses(), IsEmpty());
    }

    ScratchDir scratch;
    VirtualScreen screen{{1000, 700}};
    Bystander behind{screen, {20, 40, 960, 640}};
    RealMinesweeper game{screen, "sgt-mines", "16x16x40", {{"SEED", "1"}}};
    std::list<Process> runs;
};

TEST_F(LiveEnding, ClosedOrBrokenOutputHoldsNothingUp) {
    int wins = 0;
    for (const auto& [streams, code] :
         std::map<std::string, int>{{">&-", 2}, {"-v 2>&-", 0}, {">&4", 2}, {"-v 2>&4", 0}}) {
        EXPECT_EQ(start("play --json " + streams, broken_pipe_on_4).wait().exit_code, code) << streams;
        EXPECT_TRUE(game.confirms_wins(++wins)) << streams;
    }
    EXPECT_EQ(start("play --pace 100 --timeout 0.5 <&- 2>&-").wait().exit_code, 0);

    Process& run = start_on_game("play --pace 100 >&-");
    run.signal(SIGTERM);
    EXPECT_EQ(run.wait().exit_code, 130);
}

TEST_F(LiveEnding, AFullPipeEndsAtTheTimeLimit) {
    Process& out = start("play --dry-run --timeout 0.5 >&4", full_pipe_on_4);
    EXPECT_TRUE(eventually([&] { return !out.err().empty(); }));
    Process& err = start("play --dry-run --timeout 0.5 2>&4", full_pipe_on_4);
    EXPECT_EQ(err.wait().exit_code, 4);
    EXPECT_EQ(out.wait().exit_code, 4);
    EXPECT_THAT(out.err(), HasSubstr("nothing reads the output"));
}

TEST_F(LiveEnding, AFrozenServerEndsAtASignalWithTheSummary) {
    Process& run = start_on_game("play --json --games 1000");
    screen.freeze();
    Process& doctor = start("doctor");
    Process& late = start("play --timeout 0.1");
    Process& learner = start("calibrate minesweeper --window Mines --timeout 0.1");
    run.signal(SIGTERM);
    EXPECT_EQ(run.wait().exit_code, 130);
    EXPECT_FALSE(PlayOutput(run.out()).summary.is_null());
    doctor.signal(SIGINT);
    EXPECT_EQ(doctor.wait().exit_code, 130);
    for (Process* limited : {&late, &learner}) {
        EXPECT_EQ(limited->wait().exit_code, 4);
        EXPECT_THAT(limited->err(), HasSubstr("frozen"));
    }
}

TEST_F(LiveEnding, AServerThatFreezesInMidGameEndsAtTheTimeLimit) {
    Process& run = start_on_game("play --json --games 1000 --timeout 4");
    screen.freeze();
    EXPECT_EQ(run.wait().exit_code, 4);
    EXPECT_THAT(run.err(), HasSubstr("display is frozen"));
    EXPECT_FALSE(PlayOutput(run.out()).summary.is_null());
}

using LongEnding = LiveEnding;

TEST_F(LongEnding, CommandsWithNoTimeLimitGiveUpOnAFrozenServer) {
    screen.freeze();
    for (const char* command : {"play", "read", "hint", "doctor"}) start(command);
    for (Process& run : runs) {
        EXPECT_EQ(run.wait().exit_code, 4);
        EXPECT_THAT(run.err(), HasSubstr("does not answer"));
    }
}

TEST_F(LongEnding, CalibrationEndsAtItsLimitIfTheServerFreezes) {
    Process& run = start_on_game("calibrate minesweeper --timeout 5");
    screen.freeze();
    EXPECT_EQ(run.wait().exit_code, 4);
    EXPECT_THAT(run.err(), HasSubstr("frozen"));
}

}  // namespace
}  // namespace gridpilot::testing
