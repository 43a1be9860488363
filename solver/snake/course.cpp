#include "solver/snake/course.hpp"

#include "solver/snake/cycle_search.hpp"

namespace gridpilot::snake {

Cycle::Cycle(std::vector<int> cells, int cell_count) : cells_(std::move(cells)), place_(cell_count, no_cell) {
    for (int place = 0; place < length(); ++place) place_[cells_[place]] = place;
}

Course lay_course(const Terrain& terrain) {
    Course course;
    std::vector<int> cells;
    if (auto blocks = lay_block_lanes(terrain)) {
        cells = comb_cycle(blocks->lanes);
        course.lanes.push_back(std::move(blocks->lanes));
        course.twins = blocks->twins;
    } else {
        FoundCycle found = search_cycle(terrain);
        course.shortfall = std::move(found.shortfall);
        if (found.cells.empty()) return course;
        cells = std::move(found.cells);
        course.lanes.push_back(lay_lanes_along(terrain, cells));
    }
    course.lanes.push_back(course.lanes.front().reversed());
    course.cycles.emplace_back(cells, terrain.cell_count());
    course.cycles.emplace_back(std::vector<int>(cells.rbegin(), cells.rend()), terrain.cell_count());
    return course;
}

int full_length(const Terrain& terrain, const SnakeRules& rules) {
    const auto blocks = lay_block_lanes(terrain);
    const bool can_wait_for_last_food = rules.tail_entry && rules.growth == 1;
    return terrain.open_count() - (blocks && blocks->twins.exist() && !can_wait_for_last_food ? 1 : 0);
}

}  // namespace gridpilot::snake
