#pragma once

#include <vector>

#include "solver/snake/terrain.hpp"

namespace gridpilot::snake {

/// A closed tour ends next to its start; an open one may end anywhere.
enum class TourKind : bool { open, closed };

struct Tours {
    std::vector<std::vector<int>> found;  ///< Each holds every open cell once, `start` first.
    bool searched_all = false;  ///< There are no others: neither `enough` nor the budget stopped it.
};

/// Depth-first search for paths through every open cell, under a fixed budget of work. It gives up on a
/// branch that leaves a cell with too few neighbours or cuts the rest in two, and on a board whose colours do
/// not add up.
Tours search_tours(const Terrain& terrain, int start, TourKind kind, int enough);

}  // namespace gridpilot::snake
