#include "solver/snake/terrain.hpp"

#include <numeric>

#include "board/direction.hpp"

namespace gridpilot::snake {

Terrain::Terrain(Size size, const std::vector<Point>& walls, bool wrap)
    : size_(size), wrap_(wrap), numbers_(size), neighbours_(size.area()) {
    std::iota(numbers_.begin(), numbers_.end(), 0);
    for (const Point wall : walls) numbers_[wall] = no_cell;
    for (const Point point : numbers_.points()) {
        const int cell = numbers_[point];
        if (cell == no_cell) continue;
        open_cells_.push_back(cell);
        for (const Direction move : all_directions) {
            Point to = point + step_of(move);
            if (wrap) to = {(to.x + size.width) % size.width, (to.y + size.height) % size.height};
            const int next = cell_at(to);
            // Round a side of one or two cells, wrapping leads nowhere new.
            if (next == no_cell || next == cell || adjacent(cell, next)) continue;
            neighbours_[cell].cells[neighbours_[cell].count++] = next;
        }
    }
}

int Terrain::dark_surplus() const {
    const auto dark = std::ranges::count_if(open_cells_, [this](int cell) { return is_dark(cell); });
    return 2 * static_cast<int>(dark) - open_count();
}

bool Terrain::colours_alternate() const {
    return std::ranges::all_of(open_cells_, [this](int cell) {
        return std::ranges::all_of(neighbours_[cell],
                                   [&](int next) { return is_dark(next) != is_dark(cell); });
    });
}

Rect Terrain::open_bounds() const {
    if (open_cells_.empty()) return {};
    Point least = point_of(open_cells_.front());
    Point most = point_of(open_cells_.back());
    for (const int cell : open_cells_) {
        least.x = std::min(least.x, point_of(cell).x);
        most.x = std::max(most.x, point_of(cell).x);
    }
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

}  // namespace gridpilot::snake
