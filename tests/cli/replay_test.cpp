#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

#include "tests/support/process.hpp"
#include "tests/support/recordings.hpp"

namespace gridpilot::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

std::vector<nlohmann::json> replayed_frames(const Finished& run) {
    std::vector<nlohmann::json> frames;
    std::istringstream lines(run.out);
    for (std::string line; std::getline(lines, line);) frames.push_back(nlohmann::json::parse(line));
    return frames;
}

/// A copy of a sample, to damage.
class Replay : public ::testing::Test {
protected:
    ScratchDir folder_;
    const fs::path copy_ = folder_.path() / "copy";

    void copy_sample(std::string_view name) const {
        fs::remove_all(copy_);
        fs::copy(sample_recording(name), copy_, fs::copy_options::recursive);
    }

    void edit(const std::string& file, const std::string& pattern, const std::string& replacement) const {
        const std::string text = contents_of(copy_ / file);
        const std::string edited = std::regex_replace(text, std::regex(pattern), replacement,
                                                      std::regex_constants::format_first_only);
        ASSERT_NE(text, edited) << pattern;
        folder_.write("copy/" + file, edited);
    }

    void expect_check(int code, const std::string& words) const {
        const Finished run = run_gridpilot({"replay", copy_, "--check"});
        EXPECT_EQ(run.exit_code, code) << run.out << run.err;
        EXPECT_THAT(run.out + run.err, HasSubstr(words));
    }
};

// A change of play fails this until the solver's version is raised.
TEST_F(Replay, SamplesReplayAsRecordedUntilAFrameIsSwapped) {
    for (const char* name : {"minesweeper-solver-6", "snake-solver-5"}) {
        copy_sample(name);
        expect_check(0, "All " + std::to_string(count_frames(copy_)) + " frames read and decide as recorded");
        replace_frame(copy_, 3, count_frames(copy_) - 1);
        expect_check(1, "Frame 000003.png is the first to differ: it reads differently");
    }
}

TEST_F(Replay, GamesOfEarlierSolversStillReadAsRecorded) {
    for (const char* name : {"winemine", "react-game-snake", "snake-solver-3"}) {
        copy_sample(name);
        expect_check(0, "All " + std::to_string(count_frames(copy_)) + " frames read as recorded");
        replace_frame(copy_, 3, count_frames(copy_) - 1);
        expect_check(1, "000003.png");
    }
}

TEST_F(Replay, PrintsALineForEachFrame) {
    const auto frames = replayed_frames(run_gridpilot({"replay", sample_recording("winemine"), "--json"}));
    ASSERT_EQ(frames.size(), count_frames(sample_recording("winemine")));
    EXPECT_EQ(frames[0]["frame"], "000001.png");
    EXPECT_EQ(frames[0]["grid"][0], "##########");
    EXPECT_EQ(frames[0]["open"].size(), 1);
    EXPECT_EQ(frames[0]["mines"], 12);
    EXPECT_EQ(frames.back()["result"], "won");
}

TEST_F(Replay, ComparesOnlyReadingsUnderAnotherSolver) {
    copy_sample("winemine");
    edit("log.jsonl", R"("open":\[\[\d+)", R"("open":[[99)");
    edit("manifest.json", R"("solver_version": \d+)", R"("solver_version": 0)");
    expect_check(0, "only the readings");
    replace_frame(copy_, 2, 1);
    expect_check(1, "000002.png");
}

TEST_F(Replay, DoesNotWaitForATimeThatGoesBackwards) {
    copy_sample("minesweeper-solver-6");
    edit("log.jsonl", R"("time":0\.0,)", R"("time":9e8,)");
    expect_check(0, "frames read and decide as recorded");
}

TEST_F(Replay, OpensUpToTheLastWholeFrame) {
    copy_sample("winemine");
    const int frames = count_frames(copy_);
    fs::resize_file(frame_file(copy_, frames), 100);
    expect_check(0, "All " + std::to_string(frames - 1) + " frames");
    fs::resize_file(copy_ / "log.jsonl", contents_of(copy_ / "log.jsonl").find("000003.png"));
    expect_check(0, "All 2 frames");
    fs::resize_file(frame_file(copy_, 1), 100);
    expect_check(2, "000001.png is a damaged");
}

TEST_F(Replay, RefusesWhatIsNewerOrDamagedByName) {
    const auto expect_refusal = [&](const char* file, const char* pattern, const std::string& replacement,
                                    const char* words) {
        copy_sample("winemine");
        edit(file, pattern, replacement);
        expect_check(2, words);
    };
    expect_refusal("manifest.json", R"("format": 1)", R"("format": 2)", "format 2");
    expect_refusal("manifest.json", R"("seed": \d+)", R"("seed": "x")", "`seed`");
    expect_refusal("log.jsonl", "000001.png", "../../000001.png", "log.jsonl:2: `frame`");
    expect_refusal("log.jsonl", R"("columns":\[)", R"("columns":[1e30,)", "log.jsonl:1: `columns`");
    expect_refusal("log.jsonl", R"("grid":\["#)", R"("grid":[")", "`grid`");
    expect_refusal("log.jsonl", "\n", "\n" + std::string(5000, '[') + "\n", "nested too deeply");
    expect_refusal("log.jsonl", "\n", "\n" + std::string(2'000'000, ' ') + "\n", "1 MB");
}

TEST_F(Replay, TakesScreenshotsInNaturalOrder) {
    const fs::path sample = sample_recording("winemine");
    fs::copy_file(frame_file(sample, 1), folder_.path() / "shot9.png");
    fs::copy_file(frame_file(sample, 2), folder_.path() / "Shot10.PNG");
    const Finished run =
        run_gridpilot({"replay", folder_.path() / "Shot10.PNG", folder_.path() / "shot9.png", "--json"});
    EXPECT_EQ(run.exit_code, 0) << run.err;
    const auto frames = replayed_frames(run);
    ASSERT_EQ(frames.size(), 2);
    EXPECT_EQ(frames[0]["frame"], "shot9.png");
    EXPECT_EQ(frames[1]["grid"], replayed_frames(run_gridpilot({"replay", sample, "--json"})).at(1)["grid"]);
    EXPECT_FALSE(frames[1]["open"].empty());
    EXPECT_EQ(run_gridpilot({"replay", folder_.path(), "--check"}).exit_code, 2);
    EXPECT_EQ(run_gridpilot({"replay", "--html", folder_.path() / "shot9.png", folder_.path()}).exit_code, 2);

    fs::copy_file(source_dir() / "tests/vision/pictures/counter-fonts.png", folder_.path() / "shot1.png");
    const Finished with_stray = run_gridpilot({"replay", folder_.path(), "--json"});
    EXPECT_EQ(with_stray.exit_code, 3);
    EXPECT_THAT(with_stray.err, HasSubstr("shot1.png"));
    EXPECT_EQ(replayed_frames(with_stray).size(), 3);
}

TEST_F(Replay, FollowsASnakeThroughScreenshots) {
    const auto frames =
        replayed_frames(run_gridpilot({"replay", sample_recording("react-game-snake") / "frames", "--json"}));
    EXPECT_GT(std::ranges::count_if(frames, [](const auto& frame) { return frame.contains("route"); }),
              frames.size() / 2);
}

}  // namespace
}  // namespace gridpilot::testing
