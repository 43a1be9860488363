#include "solver/minesweeper/reasoner.hpp"

#include "solver/minesweeper/safest.hpp"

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
    return field_.settle() && census_.take(field_);
}

bool Reasoner::prove_by_chains() {
    while (field_.settle()) {
        if (!chains_.prove(field_)) return true;
    }
    return false;
}

bool Reasoner::record_certain_cells() {
    const int covered = field_.covered_cells();
    const auto record = [this](Spot cell) {
        if (!census_.is_undecided(cell))
            field_.prove(cell, census_.risk(cell) == 0 ? Status::safe : Status::mine);
    };
    for (const GroupOdds& odds : census_.groups()) {
        for (const Spot cell : odds.group->cells) record(cell);
    }
    if (census_.interior_risk() == 0 || census_.interior_risk() == 1) {
        for (Spot spot = 0; spot < field_.spots(); ++spot) {
            if (census_.is_interior(spot)) record(spot);
        }
    }
    return field_.covered_cells() < covered;
}

bool Reasoner::prove_by_counting() {
    // Certain cells cut the parts apart, so they are recorded and the rest is counted again. A complete count
    // finds them all at once, but one that left clues out may find a few more each time.
    int rough_counts_left = 2;
    while (count()) {
        const int covered = field_.covered_cells();
        record_certain_cells();
        if (!census_.complete() && !prove_by_chains()) return false;
        if (field_.covered_cells() == covered || (!census_.complete() && --rough_counts_left == 0))
            return true;
    }
    return false;
}

std::optional<Spot> Reasoner::find_safe_cell() {
    field_.propagate();
    if (const auto safe = field_.next_safe()) return safe;
    if (settings_.strategy == Strategy::chains) {
        prove_by_chains();
    } else if (count() && (record_certain_cells() || !census_.complete()) && !field_.next_safe()) {
        prove_by_counting();
    }
    return field_.next_safe();
}

std::optional<Guess> Reasoner::first_click() const {
    const Spot start = field_.spot_of(starting_cell(field_.size(), settings_.first_click));
    const bool fresh = field_.open_cells() == 0 && !settings_.open_edges.any();
    if (!fresh || !field_.is_covered(start) || !field_.is_playable(start)) return std::nullopt;
    const auto mines = field_.mines_left();
    const double density = mines ? static_cast<double>(*mines) / field_.covered_cells() : usual_density;
    return Guess{start, Reason::first_click, settings_.first_click == FirstClick::any ? 1 - density : 1};
}

std::optional<Guess> Reasoner::guess() {
    if (const auto start = first_click()) return start;
    if (settings_.strategy == Strategy::chains)
        return chains_.guess(field_, Random::for_game(settings_.seed, field_.covered_cells()));
    return settings_.strategy == Strategy::best ? best_.guess(field_, census_)
                                                : safest_guess(field_, census_);
}

}  // namespace gridpilot::minesweeper
