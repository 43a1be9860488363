#include "solver/minesweeper/candidates.hpp"

#include <algorithm>

#include "solver/minesweeper/dead_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr double safety_window = 0.76;  // Of the safest cell's safety.
/// A 50/50 loses half of its games, and a cell that turns out safe has ruled it out or won it.
constexpr double fifty_fifty_bonus = 0.7;

/// What a cell is worth beyond its safety, as a factor. Tuned so that the lookahead's favourite among all
/// cells is nearly always in the first dozen.
double heuristic_factor(const KnownBoard& known, const LayoutCount& counts, CellIndex cell) {
    constexpr double dead = 0.65;
    constexpr double on_frontier = 0.06;
    constexpr double per_all_clear = 0.13;
    constexpr double per_interior_neighbour =
        -0.02;  // Each adds noise to what the number says of the others.
    constexpr double per_frontier_variance = 0.05;

    const InformationGain gain = information_gain(known, counts, cell);
    if (gain.is_dead()) return dead;
    double factor = 1 + per_all_clear * gain.all_clear + (counts.is_interior(cell) ? 0 : on_frontier);
    for (const int step : known.around()) {
        const double risk = counts.risk(cell + step);
        factor += counts.is_interior(cell + step) ? per_interior_neighbour
                                                  : per_frontier_variance * risk * (1 - risk);
    }
    return factor;
}

/// Each cell of a 50/50, and each witness.
template <typename Visit>
void for_each_cell_of(std::span<const PotentialFiftyFifty> fifty_fifties, Visit&& visit) {
    for (const PotentialFiftyFifty& pair : fifty_fifties) {
        for (const CellIndex cell : {pair.first, pair.first + pair.along}) visit(cell, pair.chance);
        for (const CellIndex witness : pair.witnesses()) visit(witness, pair.chance);
    }
}

bool touches_frontier(const KnownBoard& known, const LayoutCount& counts, CellIndex cell) {
    return std::ranges::any_of(known.around(),
                               [&](int step) { return counts.sweep_of(cell + step) != nullptr; });
}

}  // namespace

void CandidateFinder::scan_interior(const KnownBoard& known, const LayoutCount& counts) {
    watched_ = interior_fifty_fifties(known, counts);
    bonus_.assign(known.index_count(), 0);
    seen_.resize(known.index_count());

    // Far from the frontier, cells with as many covered neighbours are alike. Two of a kind serve for a guess
    // and the one after it.
    std::array<SmallList, 9> by_neighbours;
    for (CellIndex cell = 0; cell < known.index_count(); ++cell) {
        if (!counts.is_interior(cell) || !known.is_playable(cell)) continue;
        SmallList& alike = by_neighbours[known.covered_around(cell)];
        if (alike.size() < 2 && !touches_frontier(known, counts, cell)) alike.push_back(cell);
    }
    remote_cells_.clear();
    for (const SmallList& alike : by_neighbours)
        remote_cells_.insert(remote_cells_.end(), alike.begin(), alike.end());
}

void CandidateFinder::consider(const KnownBoard& known, const LayoutCount& counts, CellIndex cell,
                               std::vector<ScoredCell>& candidates) {
    if (seen_[cell] == round_ || !known.is_playable(cell) || !counts.is_undecided(cell)) return;
    seen_[cell] = round_;
    const double safety = (1 - counts.risk(cell)) * (1 + bonus_[cell]);
    if (safety >= least_safety_) candidates.push_back({cell, safety * heuristic_factor(known, counts, cell)});
}

void CandidateFinder::consider_interior(const KnownBoard& known, const LayoutCount& counts,
                                        std::vector<ScoredCell>& candidates) {
    int last_kind = -1;
    for (const CellIndex remote : remote_cells_) {
        if (!counts.is_interior(remote) || known.covered_around(remote) == last_kind) continue;
        last_kind = known.covered_around(remote);
        consider(known, counts, remote, candidates);
    }
    for (const GroupOdds& odds : counts.groups()) {
        for (const CellIndex cell : odds.group->cells) {
            for (const int step : known.around()) {
                if (counts.is_interior(cell + step)) consider(known, counts, cell + step, candidates);
            }
        }
    }
}

void CandidateFinder::find(const KnownBoard& known, const LayoutCount& counts, int count,
                           std::vector<ScoredCell>& candidates) {
    ++round_;
    candidates.clear();
    least_safety_ = safety_window * (1 - counts.least_risk());

    find_fifty_fifties(known, counts, watched_, fifty_fifties_);
    for_each_cell_of(fifty_fifties_,
                     [this](CellIndex cell, double chance) { bonus_[cell] += fifty_fifty_bonus * chance; });
    for (const GroupOdds& odds : counts.groups()) {
        for (const CellIndex cell : odds.group->cells) consider(known, counts, cell, candidates);
    }
    if (1 - counts.interior_risk() >= least_safety_) consider_interior(known, counts, candidates);
    for_each_cell_of(fifty_fifties_, [this](CellIndex cell, double) { bonus_[cell] = 0; });
    keep_best(candidates, count);
}

void keep_best(std::vector<ScoredCell>& candidates, int count) {
    const auto kept = std::min<std::ptrdiff_t>(count, std::ssize(candidates));
    std::ranges::partial_sort(candidates, candidates.begin() + kept,
                              [](const ScoredCell& a, const ScoredCell& b) {
                                  return a.score != b.score ? a.score > b.score : a.cell < b.cell;
                              });
    candidates.resize(kept);
}

}  // namespace gridpilot::minesweeper
