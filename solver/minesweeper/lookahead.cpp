#include "solver/minesweeper/lookahead.hpp"

#include <cassert>

#include "solver/minesweeper/dead_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

/// The last numbers of a cell are skipped once their chance is below this.
constexpr double negligible_chance = 0.008;
/// A guess is dropped once it cannot catch up even if its other numbers are this much better than the best's.
constexpr double optimism = 1.08;
/// A finalist is at most this share behind the leader. It narrows with each round, as the values get better.
constexpr std::array finalist_gaps{0.03, 0.02, 0.0075, 0.004};
/// With more safe cells than this, one more click hardly sharpens the estimate.
constexpr int most_safe_cells_searched = 4;

constexpr int work_per_estimate = 400;
constexpr int cells_copied_per_work = 4;

/// The safe cell most likely to prove others safe, and how many safe cells are not dead.
std::pair<CellIndex, int> best_safe_cell(const KnownBoard& known, const LayoutCount& counts) {
    ScoredCell best{0, -1};
    int count = 0;
    for (const GroupOdds& odds : counts.groups()) {
        if (odds.risk > 0) continue;
        for (const CellIndex cell : odds.group->cells) {
            const InformationGain gain = information_gain(known, counts, cell);
            if (gain.is_dead() || !known.is_playable(cell)) continue;
            ++count;
            if (gain.all_clear > best.score) best = {cell, gain.all_clear};
        }
    }
    return {best.cell, count};
}

/// The fewest and the most mines that a cell's covered neighbours may hold.
std::pair<int, int> mines_around(const KnownBoard& known, const LayoutCount& counts, CellIndex cell) {
    int fewest = 0;
    int most = 0;
    for (const int step : known.around()) {
        if (!known.is_covered(cell + step)) continue;
        fewest += counts.risk(cell + step) == 1 ? 1 : 0;
        most += counts.risk(cell + step) > 0 ? 1 : 0;
    }
    return {fewest, most};
}

}  // namespace

Lookahead::Ply& Lookahead::ply_at(int depth) {
    while (std::ssize(plies_) <= depth) plies_.emplace_back();
    return plies_[depth];
}

double Lookahead::value_of_click(const LayoutCount& before, CellIndex cell, int depth, double to_beat) {
    const double safety = 1 - before.risk(cell);
    assert(safety > 0);
    const double best_case = std::min(1.0, optimism * to_beat / safety);
    const auto [fewest, most] = mines_around(*known_, before, cell);
    LayoutCount& after = ply_at(depth).counts;
    double seen = 0;
    double value = 0;
    known_->suppose_open(cell);
    work_ += known_->index_count() / cells_copied_per_work;
    const bool countable = after.branch(before, *known_, cell);
    for (int missing = fewest; countable && missing <= most; ++missing) {
        known_->suppose_missing(cell, missing);
        const bool possible = after.recount(*known_);
        work_ += after.work();
        if (!possible) continue;
        const double chance = (after.layouts() / before.layouts()).to_double();
        value += chance * value_of_position(depth);
        seen += chance;
        const bool hopeless = value + (safety - seen) * best_case < to_beat;
        if (hopeless || safety - seen <= negligible_chance) break;
    }
    known_->retract(cell);
    // The numbers that were skipped are taken to be like the others.
    return seen > 0 ? value * safety / seen : 0;
}

double Lookahead::value_of_position(int depth) {
    Ply& ply = ply_at(depth);
    const auto estimate = [&] {
        work_ += work_per_estimate;
        find_fifty_fifties(*known_, ply.counts, finder_.watched_fifty_fifties(), fifty_fifties_);
        return model_->win_chance(features_of(*known_, ply.counts, fifty_fifties_));
    };
    if (depth == 0 || work_ > limits_.work || ply.counts.interior_risk() == 0) return estimate();

    const auto [safe_cell, safe_cells] = best_safe_cell(*known_, ply.counts);
    if (safe_cells > most_safe_cells_searched) return estimate();
    if (safe_cells > 0) return value_of_click(ply.counts, safe_cell, depth - 1, 0);

    finder_.find(*known_, ply.counts, limits_.replies, ply.candidates);
    double best = 0;
    for (const ScoredCell& reply : ply.candidates)
        best = std::max(best, value_of_click(ply.counts, reply.cell, depth - 1, best));
    return best > 0 ? best : estimate();
}

/// Values from different depths do not compare, so a round that runs out of work counts for nothing.
void Lookahead::search_finalists(const LayoutCount& counts, int depth) {
    const double least_score = (1 - finalist_gaps.at(depth - 1)) * ranking_[0].score;
    std::vector<ScoredCell> finalists;
    for (const ScoredCell& candidate : ranking_) {
        if (std::ssize(finalists) < limits_.finalists && candidate.score >= least_score)
            finalists.push_back(candidate);
    }
    if (finalists.size() < 2) return;
    double best = 0;
    for (ScoredCell& finalist : finalists) {
        finalist.score = value_of_click(counts, finalist.cell, depth, best);
        best = std::max(best, finalist.score);
        if (work_ > limits_.work) return;
    }
    keep_best(finalists, limits_.finalists);
    ranking_ = finalists;
}

const std::vector<ScoredCell>& Lookahead::rank(KnownBoard& known, const LayoutCount& counts,
                                               const LookaheadLimits& limits) {
    known_ = &known;
    limits_ = limits;
    work_ = 0;
    finder_.scan_interior(known, counts);
    finder_.find(known, counts, limits.candidates, ranking_);
    double best = 0;
    for (ScoredCell& candidate : ranking_) {
        candidate.score = work_ > limits.work ? 0 : value_of_click(counts, candidate.cell, 0, best);
        best = std::max(best, candidate.score);
    }
    keep_best(ranking_, limits.candidates);
    for (int depth = 1; depth <= limits.depth && ranking_.size() > 1 && work_ <= limits.work; ++depth)
        search_finalists(counts, depth);
    return ranking_;
}

std::vector<double> Lookahead::compare(KnownBoard& known, const LayoutCount& counts,
                                       std::span<const CellIndex> cells, const LookaheadLimits& limits) {
    known_ = &known;
    limits_ = limits;
    work_ = 0;
    finder_.scan_interior(known, counts);
    std::vector<double> chances;
    for (int depth = 0; depth <= limits.depth; ++depth) {
        std::vector<double> deeper;
        for (const CellIndex cell : cells) {
            deeper.push_back(value_of_click(counts, cell, depth, 0));
            if (depth > 0 && work_ > limits.work) return chances;
        }
        chances = std::move(deeper);
    }
    return chances;
}

}  // namespace gridpilot::minesweeper
