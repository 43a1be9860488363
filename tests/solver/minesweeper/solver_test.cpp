#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <sstream>

#include "solver/minesweeper/big_count.hpp"
#include "tests/solver/minesweeper/positions.hpp"
#include "tests/support/paths.hpp"

namespace gridpilot::minesweeper {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Decision decision_on(std::string_view grid, const Settings& settings) {
    return Solver(settings).decide(board_from(grid)).value();
}

bool is_sound(const Decision& decision, const Mines& mines) {
    const auto is_mine = [&](Point cell) { return mines[cell]; };
    return std::ranges::all_of(decision.mines, is_mine) &&
           (decision.guess || std::ranges::none_of(decision.open, is_mine));
}

TEST(Probabilities, MatchTheSamplePositions) {
    const auto folder = testing::source_dir() / "tests/positions";
    int compared = 0;
    for (auto file : std::vector<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
        if (file.extension() != ".txt") continue;
        SCOPED_TRACE(file.string());
        const Position position = parse_position(testing::contents_of(file), "sample");
        const auto analysis = Solver({.mines = position.mines, .trust_flags = true}).analyse(position.board);
        ASSERT_EQ(!analysis, file.stem().string().starts_with("bad"));
        if (!analysis) continue;
        EXPECT_TRUE(analysis->decision.exact);
        std::string json = testing::contents_of(file.replace_extension(".json"));
        std::erase_if(json, [](char c) { return c == '[' || c == ']' || c == '}' || c == ','; });
        std::istringstream words(json.substr(json.find(':') + 1));
        for (const std::optional<double> found : analysis->probabilities) {
            std::string word;
            words >> word;
            ASSERT_EQ(!found, word == "null");
            EXPECT_NEAR(found.value_or(0), found ? std::stod(word) : 0, 1e-9);
        }
        ++compared;
    }
    EXPECT_GT(compared, 0);
}

RC_GTEST_PROP(Probabilities, MatchAListOfEveryLayout, (std::uint64_t seed)) {
    Random random(seed);
    const Size size{1 + random.below(4), 3};
    int total = random.below(size.area() / 2 + 2);
    Board board = scattered_view(random_mines(size, total, random), 45, random);
    if (random.below(4) == 0) board[{0, 1}] = number_cell(random.below(4));
    if (random.below(4) == 0) total = random.below(size.area() + 2);

    const auto layouts = every_layout(board, total);
    Solver solver({.mines = total});
    const auto analysis = solver.analyse(board);
    RC_ASSERT(analysis.has_value() == !layouts.empty());
    RC_ASSERT(solver.fits(board) == !layouts.empty());
    RC_ASSERT(layout_fits(board) == !every_layout(board, {}).empty());
    for (const Point cell : board.points()) {
        if (layouts.empty() || is_number(board[cell])) continue;
        const auto mined = std::ranges::count_if(layouts, [&](const Mines& mines) { return mines[cell]; });
        const Decision& decision = analysis->decision;
        RC_ASSERT(std::abs(*analysis->probabilities[cell] - 1.0 * mined / layouts.size()) < 1e-12);
        RC_ASSERT((mined == std::ssize(layouts)) == (std::ranges::count(decision.mines, cell) == 1));
        RC_ASSERT(mined > 0 || (!decision.guess && std::ranges::count(decision.open, cell) == 1));
    }
}

RC_GTEST_PROP(Proofs, ACellCalledSafeIsNeverAMine, (std::uint64_t seed)) {
    Random random(seed);
    const Size size{2 + random.below(18), 2 + random.below(12)};
    const int total = size.area() * (5 + random.below(30)) / 100;
    const Mines mines = random_mines(size, total, random);
    Board board = scattered_view(mines, random.below(40), random);
    Solver solver({.mines = random.below(2) == 0 ? std::optional(total) : std::nullopt,
                   .first_click = FirstClick::any,
                   .strategy = static_cast<Strategy>(random.below(3)),
                   .effort = least_effort});
    // Plays on to the end, past the guesses that would have lost.
    for (Decision decision = solver.decide(board).value(); !decision.open.empty();
         decision = solver.decide(board).value()) {
        RC_ASSERT(is_sound(decision, mines));
        for (const Point cell : decision.open) {
            RC_ASSERT(board[cell] == Cell::covered);
            board[cell] = mines[cell] ? Cell::mine : number_cell(mines_around(mines, cell));
        }
    }
    for (const Point cell : board.points()) RC_ASSERT(is_number(board[cell]) != mines[cell]);
}

RC_GTEST_PROP(Proofs, HoldInACropWhetherOrNotTheBoardGoesOn, (std::uint64_t seed)) {
    Random random(seed);
    const Mines mines = random_mines({9, 9}, 16, random);
    const Board board = scattered_view(mines, 60, random);
    const Point corner{random.below(4), random.below(4)};
    Board crop({6, 6});
    Mines crop_mines(crop.size());
    for (const Point cell : crop.points()) {
        crop[cell] = random.below(20) == 0 ? Cell::unknown : board[cell + corner];
        crop_mines[cell] = mines[cell + corner];
    }
    const Decision decision =
        Solver({.mines = 16, .open_edges = {true, true, true, true}}).decide(crop).value();
    RC_ASSERT(is_sound(decision, crop_mines));
    for (const Point cell : decision.open) RC_ASSERT(crop.contains(cell) && crop[cell] == Cell::covered);
}

TEST(Proofs, StaySoundWhereTheCountIsCutShort) {
    Random random(1);
    for (const auto& [side, percent] : {std::pair{60, 25}, {256, 4}, {256, 30}}) {
        const int total = side * side / 4;
        const Mines mines = random_mines({side, side}, total, random);
        const auto analysis =
            Solver({.mines = total}).analyse(scattered_view(mines, percent, random)).value();
        EXPECT_TRUE(is_sound(analysis.decision, mines));
        EXPECT_EQ(analysis.decision.exact, percent == 4);
        double expected_mines = 0;
        for (const auto risk : analysis.probabilities) expected_mines += risk.value_or(0);
        EXPECT_NEAR(expected_mines, total, analysis.decision.exact ? 1e-5 : total * 0.02);
    }
}

TEST(Probabilities, DoNotOverflowOnTheLargestBoard) {
    Board board({256, 256}, Cell::covered);
    board[{0, 0}] = Cell::one;
    const Analysis analysis = Solver({.mines = 30'001}).analyse(board).value();
    EXPECT_TRUE(analysis.decision.exact);
    EXPECT_NEAR((analysis.probabilities[{1, 1}].value()), 1.0 / 3, 1e-12);
    EXPECT_NEAR((analysis.probabilities[{99, 99}].value()), 30'000.0 / 65'532, 1e-12);
}

TEST(BigCount, CarriesOnPastTheRangeOfADouble) {
    const BigCount huge = BigCount(0x1p900) * BigCount(0x1p900);
    EXPECT_NEAR((huge + huge + huge + BigCount(1)).bits(), 1800 + std::log2(3), 1e-6);
    EXPECT_EQ(((BigCount(0x1p249) + BigCount(0x1p251)) / BigCount(0x1p249)).to_double(), 5);
}

TEST(Solver, StartsWhereTheRulesMakeItBest) {
    const Board expert({30, 16}, Cell::covered);
    const auto start = [&](FirstClick rule) {
        return *Solver({.mines = 99, .first_click = rule}).decide(expert);
    };
    EXPECT_THAT(start(FirstClick::safe).open, ElementsAre(Point{0, 0}));
    EXPECT_THAT(start(FirstClick::opening).open, ElementsAre(Point{3, 3}));
    EXPECT_FALSE(start(FirstClick::safe).guess);
    EXPECT_TRUE(start(FirstClick::any).guess);
}

TEST(Solver, BelievesFlagsOnlyWhenToldTo) {
    EXPECT_THAT(decision_on("F1#\n###", {.mines = 1, .trust_flags = true}).open, ::testing::SizeIs(4));
    EXPECT_TRUE(decision_on("F1#\n###", {.mines = 1}).guess);
    EXPECT_FALSE(layout_fits(board_from("F1F"), {.trust_flags = true}));
    EXPECT_TRUE(layout_fits(board_from("F1F")));
}

TEST(Solver, TakesAnUnreadCellAsOpenOnlyWhenToldTo) {
    EXPECT_THAT(decision_on("~1#", {.unknown_is_open = true}).mines, ElementsAre(Point{2, 0}));
    EXPECT_THAT(decision_on("~1#", {}).mines, IsEmpty());
}

TEST(Solver, UsesTheTotalWhenItHasOne) {
    const Decision counted = decision_on("#1#1##", {.mines = 1});
    EXPECT_THAT(counted.open, ElementsAre(Point{0, 0}, Point{4, 0}, Point{5, 0}));
    EXPECT_EQ(counted.reason, Reason::counting);
    const Decision uncounted = decision_on("#1#1##", {});
    EXPECT_TRUE(uncounted.guess);
    EXPECT_FALSE(uncounted.exact);
}

TEST(Solver, ChainsSplitAChainThatHoldsAnother) {
    const Decision decision = decision_on("121\n###", {.strategy = Strategy::chains});
    EXPECT_THAT(decision.open, ElementsAre(Point{1, 1}));
    EXPECT_THAT(decision.mines, ElementsAre(Point{0, 1}, Point{2, 1}));
    EXPECT_EQ(decision.reason, Reason::chains);
}

TEST(Solver, SaysWhenNothingIsLeft) {
    const Decision decision = decision_on("1#", {.mines = 1});
    EXPECT_THAT(decision.open, IsEmpty());
    EXPECT_EQ(decision.reason, Reason::finished);
}

TEST(Solver, NeverRoundsAGuessUpToCertainty) {
    EXPECT_THAT(explain({.reason = Reason::safest, .safety = 0.99999}), HasSubstr(" 99.9% safe"));
}

}  // namespace
}  // namespace gridpilot::minesweeper
