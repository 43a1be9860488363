#include "solver/minesweeper/proofs.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "solver/minesweeper/counterexample.hpp"
#include "solver/minesweeper/mine_count_claim.hpp"

namespace gridpilot::minesweeper {
namespace {

using Chances = Grid<std::optional<double>>;

/// What all the cells of a board share, and the most and the least that one gets. A million is a few ms.
struct WorkShare {
    std::int64_t total;
    std::int64_t most;
    std::int64_t least;

    [[nodiscard]] std::int64_t after(std::int64_t used) const {
        return std::clamp(total - used, least, most);
    }
};

constexpr WorkShare trimming_share{.total = 400'000'000, .most = 20'000'000, .least = 20'000};
constexpr WorkShare search_share{.total = 3'000'000, .most = 400'000, .least = 2000};

/// With nothing proved: only a shown mine is known.
Chances chances_as_shown(const Board& board) {
    Chances chances(board.size());
    for (const Point cell : board.points()) {
        if (!is_number(board[cell])) chances[cell] = board[cell] == Cell::mine ? 1 : 0.5;
    }
    return chances;
}

/// Takes cells off a list as it proves them, by one assumption after another.
class Prover {
public:
    Prover(const Settings& settings, const Chances& chances, std::vector<Point> cells,
           CountProofs count_proofs)
        : settings_(settings), chances_(chances), left_(std::move(cells)), count_proofs_(count_proofs) {
        if (settings_.open_edges.any()) settings_.mines.reset();
    }

    /// The last board has all that the analysis assumed, and so takes every cell that is left.
    void prove_on(const Board& board, bool uses_flags, bool is_last) {
        if (left_.empty()) return;
        const Chances by_numbers = chances_on(board, std::nullopt);
        if (const auto cells = take_decided(by_numbers, is_last && !settings_.mines); !cells.empty())
            prove_by_numbers(board, by_numbers, cells, uses_flags);
        if (left_.empty() || !settings_.mines) return;
        const auto cells = take_decided(is_last ? chances_ : chances_on(board, settings_.mines), is_last);
        prove_by_count(board, count_proofs_ == CountProofs::brief ? by_numbers : chances_as_shown(board),
                       cells, uses_flags);
    }

    std::vector<Proof> simplest_first() && {
        std::ranges::sort(proofs_, {}, [](const Proof& proof) {
            return std::tuple(proof.difficulty(), proof.mine, proof.cell.y, proof.cell.x);
        });
        return std::move(proofs_);
    }

private:
    [[nodiscard]] Chances chances_on(const Board& board, std::optional<int> mines) const {
        Solver solver({.mines = mines, .strategy = Strategy::safest, .open_edges = settings_.open_edges});
        const std::optional<Analysis> analysis = solver.analyse(board);
        return analysis ? analysis->probabilities : chances_;
    }

    std::vector<Point> take_decided(const Chances& chances, bool all) {
        std::vector<Point> taken;
        std::erase_if(left_, [&](Point cell) {
            const bool decided = all || chances[cell] == chances_[cell];
            if (decided) taken.push_back(cell);
            return decided;
        });
        return taken;
    }

    void prove_by_numbers(const Board& board, Chances chances, const std::vector<Point>& cells,
                          bool uses_flags) {
        for (const Point cell : cells) chances[cell] = chances_[cell];
        CounterexampleSearch search(board, settings_.open_edges, chances);
        for (const Point cell : cells) {
            search.claim(cell);
            proofs_.push_back(proof_from(search, cell, uses_flags));
        }
    }

    void prove_by_count(const Board& board, const Chances& known, const std::vector<Point>& cells,
                        bool uses_flags) {
        MineCountClaim count(board, settings_.mines.value(), known);
        // Cells beside the same numbers are alike, and the interior may have thousands.
        std::map<std::vector<Point>, Proof> by_neighbours;
        for (const Point cell : cells) {
            std::vector<Point> numbers;
            board.for_each_neighbour(cell, [&](Point near) {
                if (is_number(board[near])) numbers.push_back(near);
            });
            const auto [entry, is_new] = by_neighbours.try_emplace(numbers);
            Proof& proof = entry->second;
            if (is_new) {
                count.claim(cell, chances_[cell] == 1.0);
                proof = proof_from(count, cell, uses_flags);
                proof.mines_left = count.mines_left();
            }
            proof.cell = cell;
            proofs_.push_back(proof);
        }
    }

    template <typename Test>
    Proof proof_from(Test& test, Point cell, bool uses_flags) {
        const ClueSet found = smallest_set(test, {trimming_share.after(work_), search_share.after(work_)});
        work_ += found.work;
        Proof proof{.cell = cell,
                    .mine = chances_[cell] == 1.0,
                    .uses_flags = uses_flags,
                    .is_smallest = found.is_smallest};
        for (const int clue : found.clues) proof.clues.push_back(test.place_of(clue));
        return proof;
    }

    Settings settings_;
    const Chances& chances_;
    std::vector<Point> left_;
    CountProofs count_proofs_;
    std::vector<Proof> proofs_;
    std::int64_t work_ = 0;
};

}  // namespace

std::vector<Proof> find_proofs(const Board& board, const Settings& settings, const Analysis& analysis,
                               std::vector<Point> cells, CountProofs count_proofs) {
    Prover prover(settings, analysis.probabilities, std::move(cells), count_proofs);
    prover.prove_on(board, false, !settings.trust_flags);
    if (settings.trust_flags) {
        Board flagged = board;
        std::ranges::replace(flagged, Cell::flag, Cell::mine);
        prover.prove_on(flagged, true, true);
    }
    return std::move(prover).simplest_first();
}

}  // namespace gridpilot::minesweeper
