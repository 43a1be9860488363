// Output that is closed, full or read by a terminal, and memory that runs out.
#include <gmock/gmock.h>

#include <csignal>
#include <opencv2/core.hpp>

#include "board/text.hpp"
#include "platform/image.hpp"
#include "tests/support/process.hpp"
#include "tests/support/recordings.hpp"
#include "tests/support/shell.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

struct Streams : ::testing::Test {
    Process start(const std::string& script) const {
        return Process(in_shell(folder.path(), script),
                       {{"DISPLAY", ""}, {"XDG_CONFIG_HOME", folder.path()}});
    }

    [[nodiscard]] bool has_draft() const {
        return std::ranges::any_of(std::filesystem::directory_iterator(folder.path()),
                                   [](const auto& entry) { return entry.path().extension() == ".part"; });
    }

    ScratchDir folder;
    std::string replay = "exec \"$0\" replay '" + sample_recording("winemine").string() + "' --json --html ";
};

TEST_F(Streams, APageIsTheSameWhateverBecomesOfTheOutput) {
    ASSERT_EQ(start(replay + "good.html").wait().exit_code, 0);
    for (const auto& [streams, code] : std::map<std::string, int>{
             {">&-", 2}, {"2>&-", 0}, {"<&- >&- 2>&-", 2}, {">&4", 2}, {">/dev/full", 2}}) {
        std::filesystem::remove(folder.path() / "o.html");
        EXPECT_EQ(start(broken_pipe_on_4 + replay + "o.html " + streams).wait().exit_code, code) << streams;
        EXPECT_TRUE(contents_of(folder.path() / "o.html") == contents_of(folder.path() / "good.html"))
            << streams;
    }
}

TEST_F(Streams, SignalsEndAReplayIntoAFullPipeAndLeaveNoDraft) {
    Process run = start(full_pipe_on_4 + replay + "o.html >&4");
    ASSERT_TRUE(eventually([&] { return has_draft(); })) << run.err();
    run.signal(SIGINT);
    run.signal(SIGTERM);
    EXPECT_EQ(run.wait().exit_code, 130);
    EXPECT_FALSE(has_draft());
}

TEST_F(Streams, PrintedCommandsCanBePastedAndHoldNoControlCharacters) {
    const std::string picture = corpus_dir() / "winemine/02.png";
    for (const std::string name : {"a b", "it's $HOME; `x`", "red\x1b[31m\nline\xff"}) {
        const Finished run =
            run_gridpilot({"calibrate", "minesweeper", picture, "--out", folder.path() / name});
        ASSERT_EQ(run.exit_code, 0) << run.err;
        for (const std::string& text : {run.out, run.err}) {
            for (const std::string_view line : split(text, '\n')) EXPECT_EQ(printable(line), line);
        }
        const std::string command = run.err.substr(run.err.find("gridpilot play"));
        EXPECT_EQ(start("gridpilot() { printf '<%s>' \"$@\"; }; " + command).wait().out,
                  "<play><--profile><" + (folder.path() / name).string() + ">");
    }
    folder.write("taken\x1b/other", "");
    const Finished refused =
        run_gridpilot({"calibrate", "minesweeper", picture, "--out", folder.path() / "taken\x1b"});
    EXPECT_THAT(refused.err, HasSubstr("taken? is neither"));
}

#ifndef __SANITIZE_ADDRESS__  // The sanitizer itself reserves terabytes.
TEST_F(Streams, APictureThatOutgrowsTheMemoryGetsOneSentence) {
    save_png(folder.path() / "huge.png", cv::Mat(8000, 8000, CV_8UC4, cv::Scalar::all(255)));
    for (const char* megabytes : {"300", "340"}) {
        const Finished run =
            start(std::string("exec prlimit --as=") + megabytes + "000000 \"$0\" read huge.png").wait();
        EXPECT_THAT(run.err, ContainsRegex(run.exit_code == 3 ? "No board" : "memory")) << megabytes;
        EXPECT_THAT(run.exit_code, ::testing::AnyOf(2, 3));
        EXPECT_THAT(run.err, Not(HasSubstr("report")));
        EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
    }
}
#endif

}  // namespace
}  // namespace gridpilot::testing
