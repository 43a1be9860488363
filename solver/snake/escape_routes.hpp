#pragma once

#include <vector>

#include "solver/snake/search_state.hpp"

namespace gridpilot::snake {

/// By Menger's theorem there are as many disjoint routes as it takes cells to block them all.
struct EscapeRoutes {
    std::vector<CellPath> routes;  ///< Each ends on the tail.
    std::vector<int> choke_cells;
};

/// Routes from the head to the tail over free cells. Stepping straight onto the tail is one route if the
/// rules allow it now, and otherwise none. The snake must be longer than one cell.
EscapeRoutes find_escape_routes(const SearchState& state);

/// Stops counting at `enough`.
int count_escape_routes(const SearchState& state, int enough);

}  // namespace gridpilot::snake
