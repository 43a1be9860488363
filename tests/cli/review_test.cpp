#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/played_game.hpp"
#include "tests/support/process.hpp"
#include "tests/support/recordings.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct GameReview {
    std::vector<std::string> moves;  ///< "safe [1,2]".
    std::vector<nlohmann::json> summaries;
};

GameReview review_of(const std::filesystem::path& path, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"replay", path, "--review", "--json"});
    const Finished run = run_gridpilot(flags);
    EXPECT_EQ(run.exit_code, 0) << run.err;
    GameReview found;
    for (const std::string_view line : split(trimmed(run.out), '\n')) {
        const nlohmann::json review = nlohmann::json::parse(line)["review"];
        for (const nlohmann::json& move : review["moves"])
            found.moves.push_back(move["verdict"].get<std::string>() + ' ' + move["cell"].dump());
        if (review.contains("summary")) found.summaries.push_back(review["summary"]);
    }
    return found;
}

TEST(Review, FindsTheBlundersInScreenshots) {
    const ScratchDir folder;
    save_screenshots(folder, game_with_blunders);
    const GameReview review = review_of(folder.path(), {"--mines", "5"});
    EXPECT_THAT(review.moves,
                ElementsAre("safe [0,0]", "safe [3,0]", "needless_guess [8,0]", "needless_guess [7,1]"));
    ASSERT_EQ(review.summaries.size(), 1);
    const nlohmann::json& summary = review.summaries[0];
    EXPECT_EQ(summary["result"], "lost");
    EXPECT_EQ(summary["avoidable"], true);
    EXPECT_EQ(summary["3bv_solved"], 3);
    EXPECT_EQ(summary["clicks"], 5);
    EXPECT_EQ(summary["efficiency"], 0.6);
    EXPECT_THAT(run_gridpilot({"replay", folder.path(), "--review"}).out,
                HasSubstr("shot4.png: [8, 0] was a guess while a safe cell was there"));
}

TEST(Review, CallsALostFiftyFiftyBadLuckAndTakesEachGameByItself) {
    const ScratchDir folder;
    const auto game = [](const char* pair) {
        return std::string(1, pair[0]) + "1.......\n" + pair[1] +
               "31......\nFF1......\n221......\n.........\n.........\n.........\n......111\n......1F1\n";
    };
    save_screenshots(folder, {game("##"), game("*#"), game("##"), game("1F")});
    const GameReview review = review_of(folder.path(), {"--mines", "4"});
    EXPECT_THAT(review.moves, ElementsAre("forced_guess [0,0]", "forced_guess [0,0]"));
    ASSERT_EQ(review.summaries.size(), 2);
    EXPECT_EQ(review.summaries[0]["avoidable"], false);
    EXPECT_EQ(review.summaries[1]["result"], "won");
}

TEST(Review, BlamesNobodyForAPointerAMisreadingOrAMissingPicture) {
    const ScratchDir folder;
    std::vector<std::string> grids(game_with_blunders.begin(), game_with_blunders.begin() + 4);
    grids.insert(grids.begin() + 3, replaced(grids[2], "112", "1#2"));
    save_screenshots(folder, grids);
    const auto second = folder.path() / "shot2.png";
    save_png(second, with_pointer(load_image(second), {minesweeper_margin + 20, minesweeper_margin + 18}));
    const GameReview review = review_of(folder.path(), {"--mines", "5"});
    EXPECT_THAT(review.moves, ElementsAre("safe [0,0]", "safe [3,0]"));
    EXPECT_EQ(review.summaries.size(), 1);

    // The 1 at [2, 2] is one of the two numbers that prove the move.
    const ScratchDir hidden;
    save_screenshots(hidden, {grids[1], grids[2]});
    const auto first = hidden.path() / "shot1.png";
    save_png(first, with_pointer(load_image(first), {minesweeper_margin + 35, minesweeper_margin + 28}));
    EXPECT_THAT(review_of(hidden.path(), {"--mines", "5"}).moves,
                ::testing::Each(::testing::StartsWith("safe")));

    const ScratchDir swept;
    save_screenshots(swept, {grids[1], "..111.111\n..1m211*1\n..112m211\n....11121\n....11.1m\n....1m111\n"});
    EXPECT_EQ(review_of(swept.path()).summaries.at(0)["avoidable"], nullptr);
}

TEST(Review, FindsNoFaultWithTheSolversOwnGameAndCountsItsClicks) {
    const GameReview review = review_of(sample_recording("winemine"));
    const std::string log = contents_of(sample_recording("winemine") / "log.jsonl");
    ASSERT_EQ(review.summaries.size(), 1);
    const nlohmann::json& summary = review.summaries[0];
    EXPECT_EQ(summary["result"], "won");
    EXPECT_EQ(summary["verdicts"]["needless_guess"], 0);
    EXPECT_EQ(summary["verdicts"]["worse_guess"], 0);
    EXPECT_EQ(summary["clicks_exact"], true);
    EXPECT_EQ(summary["clicks"], replaced(log, "\"click\"", "\"click\" ").size() - log.size());
    EXPECT_EQ(summary["3bv_solved"], summary["3bv"]);
}

TEST(Review, IsRefusedForASnake) {
    const Finished run = run_gridpilot({"replay", sample_recording("snake-solver-3"), "--review"});
    EXPECT_EQ(run.exit_code, 2);
    EXPECT_THAT(run.err, HasSubstr("cannot judge snake"));
}

TEST(Animation, HasAStillForEachFrameAndNeverReplacesAScreenshot) {
    const ScratchDir folder;
    const std::filesystem::path file = folder.path() / "game.webp";
    const Finished run = run_gridpilot({"replay", sample_recording("winemine"), "--animate", file});
    ASSERT_EQ(run.exit_code, 0) << run.err;
    const std::string bytes = contents_of(file);
    EXPECT_EQ(replaced(bytes, "ANMF", "ANMF ").size() - bytes.size(),
              count_frames(sample_recording("winemine")));
    EXPECT_GT(load_image(file).rows, load_image(frame_file(sample_recording("winemine"), 1)).rows);
    EXPECT_EQ(run_gridpilot({"replay", "--animate", file, folder.path() / "shot.webp"}).exit_code, 2);
    EXPECT_EQ(contents_of(file), bytes);
    EXPECT_THAT(run_gridpilot({"replay", folder.path(), "--animate", "game.gif"}).err, HasSubstr(".webp"));
}

}  // namespace
}  // namespace gridpilot::testing
