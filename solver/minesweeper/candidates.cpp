#include "solver/minesweeper/candidates.hpp"

#include <algorithm>

#include "solver/minesweeper/dead_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr double safety_window = 0.76;  // Of the safest cell's safety.
/// A toss loses half of its games, and a cell that turns out safe has ruled it out or won it.
constexpr double toss_relief = 0.7;

/// What a cell is worth beyond its safety, as a factor. Tuned so that the lookahead's favourite among all
/// cells is nearly always in the first dozen.
double promise_of(const Field& field, const Census& census, Spot spot) {
    constexpr double dead = 0.65;
    constexpr double on_frontier = 0.06;
    constexpr double per_all_clear = 0.13;
    constexpr double per_interior_neighbour = -0.02;  // Each blurs what the number says of the others.
    constexpr double per_frontier_doubt = 0.05;

    const Prospect prospect = prospect_of(field, census, spot);
    if (prospect.is_dead()) return dead;
    double promise = 1 + per_all_clear * prospect.all_clear + (census.is_interior(spot) ? 0 : on_frontier);
    for (const int step : field.around()) {
        const double risk = census.risk(spot + step);
        promise +=
            census.is_interior(spot + step) ? per_interior_neighbour : per_frontier_doubt * risk * (1 - risk);
    }
    return promise;
}

/// Each cell of a toss, and each witness.
template <typename Visit>
void for_each_cell_of(std::span<const FutureToss> tosses, Visit&& visit) {
    for (const FutureToss& toss : tosses) {
        for (const Spot cell : {toss.first, toss.first + toss.along}) visit(cell, toss.chance);
        for (const Spot witness : toss.witnesses()) visit(witness, toss.chance);
    }
}

bool touches_frontier(const Field& field, const Census& census, Spot spot) {
    return std::ranges::any_of(field.around(),
                               [&](int step) { return census.sweep_of(spot + step) != nullptr; });
}

}  // namespace

void CandidateFinder::survey(const Field& field, const Census& census) {
    watched_ = interior_tosses(field, census);
    relief_.assign(field.spots(), 0);
    seen_.resize(field.spots());

    // Far from the frontier, cells with as many covered neighbours are alike. Two of a kind serve for a guess
    // and the one after it.
    std::array<Few, 9> by_neighbours;
    for (Spot spot = 0; spot < field.spots(); ++spot) {
        if (!census.is_interior(spot) || !field.is_playable(spot)) continue;
        Few& alike = by_neighbours[field.covered_around(spot)];
        if (alike.size() < 2 && !touches_frontier(field, census, spot)) alike.push_back(spot);
    }
    nooks_.clear();
    for (const Few& alike : by_neighbours) nooks_.insert(nooks_.end(), alike.begin(), alike.end());
}

void CandidateFinder::consider(const Field& field, const Census& census, Spot spot,
                               std::vector<Candidate>& candidates) {
    if (seen_[spot] == round_ || !field.is_playable(spot) || !census.is_undecided(spot)) return;
    seen_[spot] = round_;
    const double safety = (1 - census.risk(spot)) * (1 + relief_[spot]);
    if (safety >= least_safety_) candidates.push_back({spot, safety * promise_of(field, census, spot)});
}

void CandidateFinder::consider_interior(const Field& field, const Census& census,
                                        std::vector<Candidate>& candidates) {
    int last_kind = -1;
    for (const Spot nook : nooks_) {
        if (!census.is_interior(nook) || field.covered_around(nook) == last_kind) continue;
        last_kind = field.covered_around(nook);
        consider(field, census, nook, candidates);
    }
    for (const GroupOdds& odds : census.groups()) {
        for (const Spot cell : odds.group->cells) {
            for (const int step : field.around()) {
                if (census.is_interior(cell + step)) consider(field, census, cell + step, candidates);
            }
        }
    }
}

void CandidateFinder::find(const Field& field, const Census& census, int count,
                           std::vector<Candidate>& candidates) {
    ++round_;
    candidates.clear();
    least_safety_ = safety_window * (1 - census.least_risk());

    find_future_tosses(field, census, watched_, tosses_);
    for_each_cell_of(tosses_, [this](Spot cell, double chance) { relief_[cell] += toss_relief * chance; });
    for (const GroupOdds& odds : census.groups()) {
        for (const Spot cell : odds.group->cells) consider(field, census, cell, candidates);
    }
    if (1 - census.interior_risk() >= least_safety_) consider_interior(field, census, candidates);
    for_each_cell_of(tosses_, [this](Spot cell, double) { relief_[cell] = 0; });
    keep_best(candidates, count);
}

void keep_best(std::vector<Candidate>& candidates, int count) {
    const auto kept = std::min<std::ptrdiff_t>(count, std::ssize(candidates));
    std::ranges::partial_sort(candidates, candidates.begin() + kept,
                              [](const Candidate& a, const Candidate& b) {
                                  return a.score != b.score ? a.score > b.score : a.spot < b.spot;
                              });
    candidates.resize(kept);
}

}  // namespace gridpilot::minesweeper
