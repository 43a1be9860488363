#include "solver/minesweeper/proofs.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "solver/minesweeper/guess_odds.hpp"
#include "solver/minesweeper/three_bv.hpp"
#include "tests/solver/minesweeper/positions.hpp"
#include "tests/solver/minesweeper/visible_board.hpp"

namespace gridpilot::minesweeper {
namespace {

std::vector<Proof> every_proof(const Board& board, const Settings& settings,
                               CountProofs count_proofs = CountProofs::whole) {
    const Analysis analysis = Solver(settings).analyse(board).value();
    return find_proofs(board, settings, analysis, board.points_where([&](Point cell) {
        return analysis.probabilities[cell] == 0.0 || analysis.probabilities[cell] == 1.0;
    }),
                       count_proofs);
}

/// Tries every layout of a small board's closed cells, each a bit.
class EveryLayout {
public:
    explicit EveryLayout(const Board& board)
        : closed_(board.points_where([&](Point cell) { return !is_number(board[cell]); })),
          numbers_(board.points_where([&](Point cell) { return is_number(board[cell]); })),
          met_(std::size_t{1} << closed_.size()) {
        for (const Point number : numbers_) {
            unsigned around = 0;
            board.for_each_neighbour(number, [&](Point cell) { around |= bit_in(closed_, cell); });
            for (unsigned layout = 0; layout < met_.size(); ++layout) {
                if (std::popcount(layout & around) == number_of(board[number]))
                    met_[layout] |= bit_in(numbers_, number);
            }
        }
        for (unsigned layout = 0; layout < met_.size(); ++layout) {
            if (met_[layout] != all_numbers()) continue;
            always_ &= layout;
            ever_ |= layout;
        }
    }

    [[nodiscard]] unsigned all_numbers() const { return (1U << numbers_.size()) - 1; }
    [[nodiscard]] unsigned set_of(const std::vector<Point>& clues) const {
        unsigned set = 0;
        for (const Point clue : clues) set |= bit_in(numbers_, clue);
        return set;
    }

    /// The numbers that each layout against the proof meets. A brief proof by count knows what the numbers
    /// prove.
    [[nodiscard]] std::set<unsigned> counterexamples(const Proof& proof, std::optional<int> total,
                                                     CountProofs kind = CountProofs::whole) const {
        std::set<unsigned> sets;
        const unsigned cell = bit_in(closed_, proof.cell);
        for (unsigned layout = 0; layout < met_.size(); ++layout) {
            const bool fits_proved = (layout & always_) == always_ && (layout & ~ever_) == 0;
            if (total && (std::popcount(layout) != *total || (kind == CountProofs::brief && !fits_proved)))
                continue;
            if (((layout & cell) != 0) != proof.mine) sets.insert(met_[layout]);
        }
        return sets;
    }

private:
    static unsigned bit_in(const std::vector<Point>& cells, Point cell) {
        const auto found = std::ranges::find(cells, cell);
        return found == cells.end() ? 0 : 1U << (found - cells.begin());
    }

    std::vector<Point> closed_;
    std::vector<Point> numbers_;
    std::vector<unsigned> met_;
    unsigned always_ = ~0U;
    unsigned ever_ = 0;
};

bool decides(unsigned set, const std::set<unsigned>& counterexamples) {
    return std::ranges::none_of(counterexamples, [&](unsigned met) { return (met & set) == set; });
}

RC_GTEST_PROP(Proofs, DecideTheirCellsWithTheFewestNumbers, (std::uint64_t seed)) {
    Random random(seed);
    const Size size{4 + random.below(2), 4};
    const int total = 2 + random.below(6);
    const Mines mines = random_mines(size, total, random);
    Board board = scattered_view(mines, 60, random);
    while (count_cells(board, Cell::covered) > 12 || size.area() - count_cells(board, Cell::covered) > 11)
        board = scattered_view(mines, 60, random);
    for (Cell& cell : board) {
        if (cell == Cell::covered && random.below(4) == 0) cell = Cell::flag;
    }
    const EveryLayout layouts(board);
    const CountProofs kind = random.below(2) == 0 ? CountProofs::brief : CountProofs::whole;
    const std::vector<Proof> proofs =
        every_proof(board, {.mines = total, .strategy = Strategy::safest}, kind);
    RC_ASSERT(std::ranges::is_sorted(proofs, {}, &Proof::difficulty));
    for (const Proof& proof : proofs) {
        RC_ASSERT(proof.mine == mines[proof.cell]);
        const bool needs_count =
            !decides(layouts.all_numbers(), layouts.counterexamples(proof, std::nullopt));
        RC_ASSERT(proof.mines_left.has_value() == needs_count);
        const auto against =
            layouts.counterexamples(proof, needs_count ? std::optional(total) : std::nullopt, kind);
        RC_ASSERT(decides(layouts.set_of(proof.clues), against));
        for (unsigned set = 0; set <= layouts.all_numbers(); ++set) {
            if (std::popcount(set) + 1 == std::ssize(proof.clues)) RC_ASSERT(!decides(set, against));
        }
    }
}

/// Tries every way to fill the cells round each of some numbers in turn.
bool can_be_met(const Board& board, std::span<const Point> clues, const std::map<Point, bool>& fixed) {
    if (clues.empty()) return true;
    std::vector<Point> free;
    int missing = number_of(board[clues[0]]);
    board.for_each_neighbour(clues[0], [&](Point cell) {
        if (!is_number(board[cell]) && !fixed.contains(cell)) free.push_back(cell);
        if (fixed.contains(cell) && fixed.at(cell)) --missing;
    });
    for (unsigned mines = 0; mines < 1U << free.size(); ++mines) {
        if (std::popcount(mines) != missing) continue;
        std::map<Point, bool> more = fixed;
        for (std::size_t bit = 0; bit < free.size(); ++bit) more[free[bit]] = (mines >> bit & 1) != 0;
        if (can_be_met(board, clues.subspan(1), more)) return true;
    }
    return false;
}

TEST(Proofs, OfExpertPositionsHoldAndHaveNoSpareNumber) {
    const Settings settings{.mines = 99, .first_click = FirstClick::opening, .strategy = Strategy::safest};
    SimulatedGame game({30, 16}, settings);
    std::size_t longest = 0;
    for (int number = 0; number < 3; ++number) {
        std::vector<Board> boards;
        for_each_position(game, Random::for_game(5, number),
                          [&](const Board& board) { boards.push_back(board); });
        const Board& board = boards[boards.size() * (number + 1) / 4];
        for (const Proof& proof : every_proof(board, settings)) {
            if (proof.mines_left) continue;
            longest = std::max(longest, proof.clues.size());
            EXPECT_FALSE(can_be_met(board, proof.clues, {{proof.cell, !proof.mine}}));
            for (const Point spare : proof.clues) {
                std::vector<Point> others = proof.clues;
                std::erase(others, spare);
                EXPECT_TRUE(can_be_met(board, others, {{proof.cell, !proof.mine}}));
            }
        }
    }
    EXPECT_GE(longest, 4);
}

TEST(Proofs, RestOnNoEdgeOfAPartialBoard) {
    const Board board = board_from("#####\n11211\n.....\n");
    const auto proof_of_middle = [&](Sides open_edges) {
        const std::vector<Proof> proofs = every_proof(board, {.open_edges = open_edges});
        return *std::ranges::find(proofs, Point{2, 0}, &Proof::cell);
    };
    EXPECT_EQ(proof_of_middle({}).clues.size(), 2);
    EXPECT_EQ(proof_of_middle({.left = true, .right = true}).clues.size(), 3);
}

RC_GTEST_PROP(GuessOdds, MatchAListOfEveryLayout, (std::uint64_t seed)) {
    Random random(seed);
    const int total = 2 + random.below(3);
    const Settings settings{.mines = total};
    Board board;
    std::optional<Decision> decision;
    while (!decision || !decision->guess) {
        board = scattered_view(random_mines({4, 3}, total, random), 35, random);
        decision = Solver(settings).decide(board);
    }
    const std::vector<Mines> layouts = every_layout(board, total);
    const std::vector<GuessOdds> guesses = compare_guesses(board, settings, decision->open, 3);
    RC_ASSERT(guesses.size() >= 2U && guesses[0].cell == decision->open[0]);
    for (const GuessOdds& guess : guesses) {
        std::map<int, int> layouts_showing;
        for (const Mines& mines : layouts) {
            if (!mines[guess.cell]) ++layouts_showing[mines_around(mines, guess.cell)];
        }
        double safe = 0;
        double progress = 0;
        for (const auto& [number, count] : layouts_showing) {
            Board after = board;
            after[guess.cell] = number_cell(number);
            safe += count;
            progress += Solver({.mines = total, .strategy = Strategy::safest}).decide(after).value().guess
                            ? 0
                            : count;
        }
        const auto all = static_cast<double>(layouts.size());
        RC_ASSERT(std::abs(guess.safety - safe / all) < 1e-9);
        RC_ASSERT(std::abs(guess.progress.value() - progress / all) < 1e-9);
        RC_ASSERT(guess.win_is_exact && guess.win_chance <= guesses[0].win_chance);
    }
    if (decision->win_chance) RC_ASSERT(guesses[0].win_chance == decision->win_chance);
}

TEST(ThreeBV, CountsOpeningsAndTheCellsThatTheyMiss) {
    const Board board = board_from("...*#*..\n...###..\n");
    Mines mines(board.size());
    for (const Point cell : cells_showing(board, Cell::mine)) mines[cell] = true;
    EXPECT_EQ(three_bv_left(mines, Board(board.size(), Cell::covered)), 2 + 4);
    EXPECT_EQ(three_bv_left(mines, board_from("..1#2###\n..1#####\n")), 1 + 3);
}

}  // namespace
}  // namespace gridpilot::minesweeper
