#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/snake/lanes.hpp"

namespace gridpilot::snake {

/// A fixed cycle, in one direction.
class Cycle {
public:
    Cycle(std::vector<int> cells, int cell_count);

    [[nodiscard]] int length() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] bool includes(int cell) const { return place_[cell] != no_cell; }
    [[nodiscard]] int next(int cell) const { return cells_[(place_[cell] + 1) % length()]; }
    /// In moves along the cycle.
    [[nodiscard]] int distance(int from, int to) const {
        const int ahead = place_[to] - place_[from];
        return ahead < 0 ? ahead + length() : ahead;
    }

private:
    std::vector<int> cells_;
    std::vector<int> place_;
};

/// The cycles and lanes that the safe strategies follow. They depend on the terrain alone.
struct CycleSet {
    /// Each in both directions, since a game may start the snake either way. Empty if there is no ring at
    /// all.
    std::vector<Cycle> cycles;
    std::vector<Lanes> lanes;
    AlternateCells alternates;
    /// If there are open cells that it leaves out, other than the spare alternate cell: why, as the first
    /// half of a sentence.
    std::optional<std::string> shortfall;

    [[nodiscard]] int length() const { return cycles.empty() ? 0 : cycles.front().length(); }
};

/// Constructs it where blocks fit the terrain, and otherwise searches.
CycleSet build_cycle_set(const Terrain& terrain);

/// The length that counts as a full board: every open cell, or one fewer where there are alternate cells,
/// unless the snake can circle at that length until it comes to the last food.
int full_length(const Terrain& terrain, const SnakeRules& rules);

}  // namespace gridpilot::snake
