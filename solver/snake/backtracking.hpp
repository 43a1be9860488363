#pragma once

#include <vector>

#include "solver/snake/terrain.hpp"

namespace gridpilot::snake {

enum class Ending : bool { anywhere, next_to_start };

struct Tours {
    std::vector<std::vector<int>> found;  ///< Each holds every open cell once, `start` first.
    bool searched_all = false;  ///< There are no others: neither `enough` nor the budget stopped it.
};

/// Depth-first search for paths through every open cell, under a fixed budget of work. It gives up on a
/// branch that leaves a cell with too few neighbours or cuts the rest in two, and on a board whose colours do
/// not add up.
Tours search_tours(const Terrain& terrain, int start, Ending ending, int enough);

}  // namespace gridpilot::snake
