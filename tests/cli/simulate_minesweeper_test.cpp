#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gridpilot::testing {
namespace {

Finished run_minesweeper_simulation(std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"simulate", "minesweeper"});
    return run_gridpilot(flags);
}

TEST(SimulateMinesweeper, ReportsTheSameGamesAsJsonAndAsText) {
    const auto report = nlohmann::json::parse(
        run_minesweeper_simulation({"--level", "Beginner", "--games", "200", "--threads", "1", "--json"})
            .out);
    EXPECT_EQ(report.at("games"), 200);
    EXPECT_DOUBLE_EQ(report.at("win_rate"), report.at("won").get<int>() / 200.0);
    EXPECT_LT(report.at("ci95").at(0), report.at("win_rate"));
    EXPECT_GT(report.at("ci95").at(1), report.at("win_rate"));
    EXPECT_GT(report.at("mean_steps"), 1);
    EXPECT_TRUE(report.at("cpu_ms_per_game").is_number());

    const Finished text = run_minesweeper_simulation({"--board", "9x9", "--games", "200", "--threads", "3"});
    EXPECT_THAT(text.out, ::testing::HasSubstr("Won " + report.at("won").dump() + " of 200 games"));
}

TEST(SimulateMinesweeper, ReportsTheClicksOfItsWins) {
    const auto report = [](const std::string& mines) {
        return nlohmann::json::parse(
            run_minesweeper_simulation({"--board", "9x9", "--mines", mines, "--games", "30", "--json"}).out);
    };
    const nlohmann::json usual = report("10");
    EXPECT_EQ(usual.at("counted_wins"), usual.at("won"));
    EXPECT_DOUBLE_EQ(usual.at("efficiency"),
                     usual.at("mean_3bv").get<double>() / usual.at("mean_clicks").get<double>());
    const nlohmann::json empty = report("0");
    EXPECT_EQ(empty.at("mean_clicks"), 1);
    EXPECT_EQ(empty.at("mean_3bv"), 1);
    EXPECT_TRUE(report("60").at("efficiency").is_null());
}

TEST(SimulateMinesweeper, RefusesABoardThatCannotBePlayed) {
    const auto expect_refusal = [](const std::vector<std::string>& flags, const std::string& advice) {
        const Finished run = run_minesweeper_simulation(flags);
        EXPECT_EQ(run.exit_code, 2);
        EXPECT_EQ(run.out, "");
        EXPECT_THAT(run.err, ::testing::HasSubstr(advice));
    };
    expect_refusal({"--board", "12x12"}, "add --mines");
    expect_refusal({"--board", "9x9", "--mines", "73", "--first-click", "opening"}, "at most 72");
    expect_refusal({"--level", "expert", "--mines", "5"}, "either");
    expect_refusal({"--board", "257x9", "--mines", "5"}, "256x256");
}

}  // namespace
}  // namespace gridpilot::testing
