#include "solver/minesweeper/reasoner.hpp"

namespace gridpilot::minesweeper {
namespace {

/// A corner has the best chance of being a zero. Where a zero is promised, a cell further in opens more.
Point starting_cell(Size size, FirstClick rule) {
    if (rule != FirstClick::opening) return {0, 0};
    constexpr int expert_cells = 30 * 16;
    const int inset = size.area() >= expert_cells ? 3 : 2;
    return {std::min(inset, (size.width - 1) / 2), std::min(inset, (size.height - 1) / 2)};
}

}  // namespace

bool Reasoner::count() {
    return known_.settle() && counts_.count(known_);
}

bool Reasoner::prove_by_chains() {
    while (known_.settle()) {
        if (!chains_.prove(known_)) return true;
    }
    return false;
}

bool Reasoner::record_certain_cells() {
    const int covered = known_.covered_cells();
    const auto record = [this](CellIndex cell) {
        if (!counts_.is_undecided(cell))
            known_.prove(cell, counts_.risk(cell) == 0 ? Status::safe : Status::mine);
    };
    for (const GroupOdds& odds : counts_.groups()) {
        for (const CellIndex cell : odds.group->cells) record(cell);
    }
    if (counts_.interior_risk() == 0 || counts_.interior_risk() == 1) {
        for (CellIndex cell = 0; cell < known_.index_count(); ++cell) {
            if (counts_.is_interior(cell)) record(cell);
        }
    }
    return known_.covered_cells() < covered;
}

bool Reasoner::prove_by_counting() {
    // Certain cells cut the components apart, so they are recorded and the rest is counted again. A complete
    // count finds them all at once, but one that left clues out may find a few more each time.
    int rough_counts_left = 2;
    while (count()) {
        const int covered = known_.covered_cells();
        record_certain_cells();
        if (!counts_.complete() && !prove_by_chains()) return false;
        if (known_.covered_cells() == covered || (!counts_.complete() && --rough_counts_left == 0))
            return true;
    }
    return false;
}

std::optional<CellIndex> Reasoner::find_safe_cell() {
    known_.propagate();
    if (const auto safe = known_.next_safe()) return safe;
    if (settings_.strategy == Strategy::chains) {
        prove_by_chains();
    } else if (count() && (record_certain_cells() || !counts_.complete()) && !known_.next_safe()) {
        prove_by_counting();
    }
    return known_.next_safe();
}

std::optional<Guess> Reasoner::first_click() const {
    const CellIndex start = known_.index_of(starting_cell(known_.size(), settings_.first_click));
    const bool fresh = known_.open_cells() == 0 && !settings_.open_edges.any();
    if (!fresh || !known_.is_covered(start) || !known_.is_playable(start)) return std::nullopt;
    const auto mines = known_.mines_left();
    const double density = mines ? static_cast<double>(*mines) / known_.covered_cells() : usual_density;
    return Guess{start, Reason::first_click, settings_.first_click == FirstClick::any ? 1 - density : 1};
}

std::optional<Guess> Reasoner::guess() {
    if (const auto start = first_click()) return start;
    if (settings_.strategy == Strategy::chains)
        return chains_.guess(known_, Random::for_game(settings_.seed, known_.covered_cells()));
    return settings_.strategy == Strategy::best ? best_.guess(known_, counts_)
                                                : safest_guess(known_, counts_);
}

}  // namespace gridpilot::minesweeper
