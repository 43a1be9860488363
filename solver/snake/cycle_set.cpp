#include "solver/snake/cycle_set.hpp"

#include <cassert>

#include "solver/snake/cycle_search.hpp"

namespace gridpilot::snake {

Cycle::Cycle(std::vector<int> cells, int cell_count) : cells_(std::move(cells)), place_(cell_count, no_cell) {
    for (int place = 0; place < length(); ++place) place_[cells_[place]] = place;
}

CycleSet build_cycle_set(const Terrain& terrain) {
    CycleSet cycle_set;
    std::vector<int> cells;
    if (auto blocks = lay_block_lanes(terrain)) {
        cells = comb_cycle(blocks->lanes);
        cycle_set.lanes.push_back(std::move(blocks->lanes));
        cycle_set.alternates = blocks->alternates;
    } else {
        FoundCycle found = search_cycle(terrain);
        cycle_set.shortfall = std::move(found.shortfall);
        if (found.cells.empty()) return cycle_set;
        cells = std::move(found.cells);
        cycle_set.lanes.push_back(lay_lanes_along(terrain, cells));
    }
    assert(cycle_set.shortfall ||
           std::ssize(cells) + (cycle_set.alternates.exist() ? 1 : 0) == terrain.open_count());
    cycle_set.lanes.push_back(cycle_set.lanes.front().reversed());
    cycle_set.cycles.emplace_back(cells, terrain.cell_count());
    cycle_set.cycles.emplace_back(std::vector<int>(cells.rbegin(), cells.rend()), terrain.cell_count());
    return cycle_set;
}

int full_length(const Terrain& terrain, const SnakeRules& rules) {
    const auto blocks = lay_block_lanes(terrain);
    const bool can_wait_for_last_food = rules.tail_entry && rules.growth == 1;
    return terrain.open_count() - (blocks && blocks->alternates.exist() && !can_wait_for_last_food ? 1 : 0);
}

}  // namespace gridpilot::snake
