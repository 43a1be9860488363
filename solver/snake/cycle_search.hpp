#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/snake/terrain.hpp"

namespace gridpilot::snake {

struct FoundCycle {
    std::vector<int> cells;  ///< In order. Empty if there is no ring at all.
    /// If it misses an open cell: why, as the first half of a sentence.
    std::optional<std::string> shortfall;
};

/// A cycle through every open cell of any terrain, or else the longest that a fixed budget of work finds.
FoundCycle search_cycle(const Terrain& terrain);

}  // namespace gridpilot::snake
