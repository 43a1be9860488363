#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/snake/planner.hpp"

namespace gridpilot::snake {

/// A plan, with what a person needs to see why it is safe.
struct Hint {
    Plan plan;
    /// The cell that each move of the plan enters.
    std::vector<Point> route;
    /// As many ways from the head to the tail as can share no cell. Each starts at the head and ends at the
    /// tail. None for a snake of one or two cells, which cannot be cut off from its tail.
    std::vector<std::vector<Point>> escape_routes;
    /// The fewest free cells that would, if filled, cut the head off from the tail: one on each escape route
    /// that has a free cell.
    std::vector<Point> choke_cells;
    /// One sentence.
    std::string reason;
    /// As from `why_no_cycle`.
    std::optional<std::string> no_cycle;
};

Hint hint_for(const State& state, Strategy strategy = Strategy::best);

/// One sentence, if no cycle through every open cell is possible or none was found, on why and what follows
/// from it. Looks only at the size, the walls and the rules.
std::optional<std::string> why_no_cycle(const State& state);

}  // namespace gridpilot::snake
