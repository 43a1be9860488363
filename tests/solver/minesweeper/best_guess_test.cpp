#include <gmock/gmock.h>

#include <map>

#include "solver/minesweeper/dead_cells.hpp"
#include "solver/minesweeper/reasoner.hpp"
#include "tests/solver/minesweeper/positions.hpp"

namespace gridpilot::minesweeper {
namespace {

/// Tries every click in every position that can follow, with no shortcut but a memory.
class ExhaustiveSearch {
public:
    int wins(const Board& board, const std::vector<Mines>& layouts) {
        if (layouts.size() == 1) return 1;
        const std::string key = to_text(board);
        if (!known_.contains(key)) {
            int most = 0;
            for (const Point cell : board.points()) {
                if (board[cell] == Cell::covered) most = std::max(most, wins_after(cell, board, layouts));
            }
            known_[key] = most;
        }
        return known_[key];
    }

    int wins_after(Point click, Board board, const std::vector<Mines>& layouts) {
        std::map<int, std::vector<Mines>> by_number;
        for (const Mines& mines : layouts) {
            if (!mines[click]) by_number[mines_around(mines, click)].push_back(mines);
        }
        int sum = 0;
        for (const auto& [number, fitting] : by_number) {
            board[click] = number_cell(number);
            sum += wins(board, fitting);
        }
        return sum;
    }

private:
    std::map<std::string, int> known_;
};

/// Plays on until a guess is needed. Nothing if the game ends first.
std::optional<Decision> first_guess(Solver& solver, Board& board, const Mines& mines) {
    while (true) {
        const Decision decision = solver.decide(board).value();
        if (decision.open.empty()) return std::nullopt;
        if (decision.guess) return decision;
        for (const Point cell : decision.open) board[cell] = number_cell(mines_around(mines, cell));
    }
}

TEST(BestGuess, WinsAsOftenAsAnExhaustiveSearchOnSmallPositions) {
    Random random(1);
    std::map<Reason, int> compared;
    while (compared[Reason::endgame] < 60 || compared[Reason::forced_guess] < 30) {
        const int total = 3 + random.below(3);
        const Mines mines = random_mines({3 + random.below(3), 3 + random.below(2)}, total, random);
        Board board = scattered_view(mines, 30, random);
        Solver solver({.mines = total, .first_click = FirstClick::any});
        const auto decision = first_guess(solver, board, mines);
        if (!decision || decision->reason == Reason::first_click || count_cells(board, Cell::covered) > 10)
            continue;

        SCOPED_TRACE(to_text(board) + "mines " + std::to_string(total));
        const auto layouts = every_layout(board, total);
        ExhaustiveSearch search;
        const int most = search.wins(board, layouts);
        ASSERT_EQ(search.wins_after(decision->open[0], board, layouts), most);
        if (decision->reason == Reason::endgame) {
            ASSERT_DOUBLE_EQ(decision->win_chance.value(), 1.0 * most / layouts.size());
        }
        ++compared[decision->reason];
    }
}

TEST(BestGuess, TakesAFiftyFiftyThatNothingCanSettleBeforeAnySaferCell) {
    const Decision decision =
        Solver({.mines = 8}).decide(board_from("##*#######\n14*#######\n.2*#######\n")).value();
    EXPECT_EQ(decision.reason, Reason::forced_guess);
    EXPECT_THAT(decision.open, ::testing::ElementsAre(Point{0, 0}));
    EXPECT_DOUBLE_EQ(decision.safety, 0.5);
}

TEST(BestGuess, ACellCalledDeadShowsOneNumberInEveryLayout) {
    Random random(2);
    for (int dead = 0; dead < 100;) {
        const Board board = scattered_view(random_mines({4, 4}, 4, random), 55, random);
        Reasoner reasoner({.mines = 4});
        reasoner.known().load(board, reasoner.settings());
        ASSERT_TRUE(reasoner.prove_by_counting());
        const auto layouts = every_layout(board, 4);
        for (const Point cell : board.points()) {
            const CellIndex index = reasoner.known().index_of(cell);
            if (!reasoner.known().is_covered(index)) continue;
            if (!information_gain(reasoner.known(), reasoner.counts(), index).is_dead()) continue;
            std::map<int, int> numbers;
            for (const Mines& mines : layouts) {
                if (!mines[cell]) ++numbers[mines_around(mines, cell)];
            }
            ASSERT_EQ(numbers.size(), 1U) << to_text(board) << cell.x << ", " << cell.y;
            ++dead;
        }
    }
}

TEST(BestGuess, ABranchOfABranchCountsWhatAFreshCountWould) {
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        const Mines mines = random_mines({14, 10}, 30, random);
        Board board = scattered_view(mines, 12, random);
        Reasoner reasoner({.mines = 30});
        KnownBoard& known = reasoner.known();
        known.load(board, reasoner.settings());
        ASSERT_TRUE(reasoner.prove_by_counting());
        std::deque<LayoutCount> branches;
        for (int click = 0; click < 20; ++click) {
            const Point cell{random.below(14), random.below(10)};
            const CellIndex index = known.index_of(cell);
            if (mines[cell] || !known.is_covered(index)) continue;

            const LayoutCount& before = branches.empty() ? reasoner.counts() : branches.back();
            LayoutCount& after = branches.emplace_back();
            const int missing = mines_around(mines, cell) + known.missing(index);
            known.suppose_open(index);
            known.suppose_missing(index, missing);
            ASSERT_TRUE(after.branch(before, known, index) && after.recount(known));
            board[cell] = number_cell(mines_around(mines, cell));
            const auto fresh = Solver({.mines = 30, .strategy = Strategy::safest}).analyse(board).value();
            for (const Point other : board.points())
                ASSERT_NEAR(after.risk(known.index_of(other)), fresh.probabilities[other].value_or(0), 1e-12);
        }
    }
}

}  // namespace
}  // namespace gridpilot::minesweeper
