#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

Finished explanation_of(const std::string& position, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"hint", "-", "--explain"});
    return run_gridpilot(flags, {}, position);
}

nlohmann::json reason_for(const std::string& position, int x, int y) {
    const nlohmann::json hint = nlohmann::json::parse(explanation_of(position, {"--json"}).out);
    for (const nlohmann::json& reason : hint["because"]) {
        if (reason["cell"] == nlohmann::json::array({x, y})) return reason;
    }
    return {};
}

TEST(Explain, NamesTheNumbersAndTheirPattern) {
    const std::string wall = "#####\n11211\n.....\n";
    EXPECT_EQ(reason_for(wall, 1, 0), nlohmann::json::parse(R"({
        "cell": [1, 0], "mine": true, "clues": [[2, 1], [3, 1]], "uses_count": false, "pattern": "1-2-1",
        "text": "1-2-1: the 2 at [2, 1] needs 2 mines but can have only one in the cells that it shares with the 1 at [3, 1], so [1, 0] is a mine."})"));
    EXPECT_EQ(reason_for(wall, 2, 0)["pattern"], "1-1 at an edge");
    EXPECT_EQ(reason_for("######\n#1221#\n#....#\n", 2, 0)["pattern"], "1-2-2-1");
    EXPECT_EQ(reason_for("#1\n11\n", 0, 0)["pattern"], nullptr);
    EXPECT_THAT(explanation_of("#1#\n11#\n").out,
                HasSubstr("Then the 1 at [1, 0] has its mine, so [2, 0] and [2, 1] are safe."));
}

TEST(Explain, ArguesFromAContradictionWhereNoStepLeadsToTheCell) {
    const nlohmann::json reason =
        reason_for("..112#\n..1F3#\n..12F#\n11.12#\n#1..1#\n#2111#\n######\n", 5, 5);
    EXPECT_THAT(reason["text"].get<std::string>(),
                AllOf(HasSubstr("Suppose that [5, 5] is a mine. Then"), HasSubstr("But then"),
                      HasSubstr("so [5, 5] is safe.")));
}

TEST(Explain, SaysWhenItTakesTheMineCount) {
    const nlohmann::json reason = reason_for("mines 1\n1##\n###\n", 2, 0);
    EXPECT_EQ(reason["uses_count"], true);
    EXPECT_EQ(reason["text"],
              "The mine count: besides any that are proved, one mine is left, and the 1 at [0, 0] needs it, "
              "so [2, 0] is safe.");
}

TEST(Explain, KeepsWhatRestsOnTrustedFlagsApart) {
    const auto hint = nlohmann::json::parse(explanation_of("F#\n11\n", {"--trust-flags", "--json"}).out);
    EXPECT_EQ(hint["because"], nlohmann::json::array());
    EXPECT_THAT(hint["because_of_flags"][0]["text"].get<std::string>(), HasSubstr("With the flags as mines"));
}

TEST(Explain, ComparesGuesses) {
    EXPECT_THAT(explanation_of("mines 1\n##\n11\n").out,
                HasSubstr("[0, 0]     50%     50%       50%        forced 50/50"));
    const auto hint = nlohmann::json::parse(
        explanation_of("mines 5\n1#####\n######\n######\n######\n######\n", {"--json"}).out);
    ASSERT_EQ(hint["guesses"].size(), 4);
    EXPECT_EQ(hint["guesses"][0]["cell"], hint["best"]);
    for (const nlohmann::json& guess : hint["guesses"]) {
        EXPECT_EQ(guess["forced"], false);
        EXPECT_LT(guess["progress"], guess["safety"]);
        EXPECT_GT(guess["win_chance"], 0.3);
        EXPECT_LT(guess["win_chance"], guess["safety"]);
    }
}

TEST(Spoil, NoneSaysOnlyWhetherThereIsASafeMove) {
    const auto hint = [](const std::string& position, const std::string& flag) {
        return run_gridpilot({"hint", "-", "--spoil", "none", flag}, {}, position);
    };
    EXPECT_THAT(hint("###\n121\n", "-q").out,
                AllOf(HasSubstr("# # #"), HasSubstr("There is a safe move."), Not(HasSubstr("["))));
    EXPECT_THAT(hint("##\n11\n", "-q").out, HasSubstr("you have to guess"));
    EXPECT_THAT(hint("###\n121\n", "--json").out,
                AllOf(HasSubstr("\"safe_move\":true"), Not(HasSubstr("open"))));
    EXPECT_THAT(hint("#F#\n121\n", "--trust-flags").err,
                AllOf(HasSubstr("No mine layout"), Not(HasSubstr("["))));
    EXPECT_EQ(hint("###\n121\n", "--explain").exit_code, 2);
}

TEST(Watch, ItsFlagsAreRefusedWhereTheyMeanNothing) {
    for (const auto& [arguments, words] : std::map<std::vector<std::string>, std::string>{
             {{"hint", "--watch", "shot.png"}, "leave out the file"},
             {{"hint", "--watch", "--annotate", "out.png"}, "leave out --annotate"},
             {{"hint", "-", "--record", "game"}, "--record needs --watch"}}) {
        const Finished run = run_gridpilot(arguments);
        EXPECT_EQ(run.exit_code, 2);
        EXPECT_THAT(run.err, HasSubstr(words));
    }
}

}  // namespace
}  // namespace gridpilot::testing
