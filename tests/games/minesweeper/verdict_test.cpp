#include "games/minesweeper/coach/verdict.hpp"

#include <gmock/gmock.h>

#include "board/grid_text.hpp"
#include "games/minesweeper/coach/moves_between.hpp"

namespace gridpilot::minesweeper {
namespace {

using ::testing::ElementsAre;

Board grid(std::string_view text) {
    return parse_position(text, "test").board;
}

Verdict verdict_at(std::string_view board, int mines, Point cell) {
    return judge_move(grid(board), {.mines = mines}, {cell}).value().verdict;
}

TEST(Verdict, TellsEachKindOfMove) {
    EXPECT_EQ(verdict_at("###\n121\n", 2, {1, 0}), Verdict::safe);
    EXPECT_EQ(verdict_at("###\n121\n", 2, {0, 0}), Verdict::needless_guess);
    EXPECT_EQ(verdict_at("###\n###\n", 2, {1, 1}), Verdict::safe) << "a first click";
    for (const int x : {0, 1}) EXPECT_EQ(verdict_at("##\n11\n", 1, {x, 0}), Verdict::forced_guess);

    const char* corner =
        "1########\n#########\n#########\n#########\n#########\n#########\n#########\n#########\n#########\n";
    for (const Point other_corner : {Point{8, 0}, Point{0, 8}})
        EXPECT_EQ(verdict_at(corner, 10, other_corner), Verdict::best_guess);
    EXPECT_EQ(verdict_at(corner, 10, {1, 1}), Verdict::worse_guess);
}

TEST(Verdict, AFiftyFiftyIsForcedOnlyIfNoSafeCellCouldSettleIt) {
    EXPECT_EQ(verdict_at("#1##\n", 1, {0, 0}), Verdict::needless_guess);
    EXPECT_EQ(verdict_at("#1..#\n#1..#\n", 1, {0, 0}), Verdict::forced_guess);
    EXPECT_EQ(verdict_at("##1..\n##1..\n", 1, {1, 0}), Verdict::forced_guess);
}

std::vector<Verdict> verdicts_between(std::string_view before, std::string_view after, int mines,
                                      const KnownClicks& clicked = {}) {
    Board board = grid(before);
    std::vector<Verdict> verdicts;
    for (const JudgedMove& move :
         judge_reveals(board, grid(after), reveals_between(board, grid(after)), clicked, {.mines = mines}))
        verdicts.push_back(move.verdict);
    EXPECT_EQ(board, grid(after));
    return verdicts;
}

TEST(MovesBetween, AnOpeningIsOneClickWhereverItWasMade) {
    const char* before = "1#1###\n111###\n######\n";
    const char* after = "1#1.1#\n111.11\n......\n";
    EXPECT_THAT(verdicts_between(before, after, 2), ElementsAre(Verdict::safe));
    EXPECT_THAT(verdicts_between(before, after, 2, {{{5, 2}}, true}), ElementsAre(Verdict::needless_guess));
}

TEST(MovesBetween, AnOpeningMayHaveFollowedFromItsNumbersUnlessItIsKnownToBeOneClick) {
    const char* before = "#1#####\n11#####\n";
    const char* after = "#1..1##\n11..1##\n";
    EXPECT_THAT(verdicts_between(before, after, 3, {{{3, 0}}, true}), ElementsAre(Verdict::needless_guess));
    EXPECT_THAT(verdicts_between(before, after, 3, {{{3, 0}}}), ::testing::Each(Verdict::safe));
}

TEST(MovesBetween, SeveralMovesAreTakenInAnOrderThatNeedsNoGuess) {
    EXPECT_THAT(verdicts_between("1#1####\n", "1#11#1#\n", 2), ElementsAre(Verdict::safe, Verdict::safe));
    EXPECT_THAT(verdicts_between("1#1####\n", "1#1##1#\n", 2), ElementsAre(Verdict::needless_guess));
}

TEST(MovesBetween, AChordIsOneClickAndPlantedFlagsAreNone) {
    const auto clicks = [](std::string_view before, std::string_view after) {
        return clicks_between(grid(before), grid(after), reveals_between(grid(before), grid(after)));
    };
    EXPECT_EQ(clicks("1F##\n####\n", "1F##\n12##\n"), 1);
    EXPECT_EQ(clicks("1###\n####\n", "1F##\n12##\n"), 3);
    EXPECT_EQ(clicks("1##\n122\n", "1FF\n122\n"), 0);
}

TEST(MovesBetween, AChordBesideAWrongFlagIsWhatHitTheMine) {
    EXPECT_EQ(mine_of_chord(grid("1F#\n###\n"), grid("1X#\n*1*\n"), {{0, 0}}), (Point{0, 1}));
    EXPECT_EQ(mine_of_chord(grid("1##\n###\n"), grid("1##\n*#*\n"), {{0, 0}}), std::nullopt);
}

}  // namespace
}  // namespace gridpilot::minesweeper
