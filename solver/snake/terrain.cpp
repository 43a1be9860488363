#include "solver/snake/terrain.hpp"

#include <numeric>
#include <optional>
#include <utility>

#include "board/direction.hpp"

namespace gridpilot::snake {
namespace {

std::optional<std::pair<int, int>> detour_between(const Terrain& terrain, int from, int to,
                                                  const std::vector<std::uint8_t>& spare) {
    for (const int first : terrain.neighbours(from)) {
        if (spare[first] == 0) continue;
        for (const int second : terrain.neighbours(to)) {
            if (spare[second] != 0 && terrain.adjacent(first, second)) return std::pair{first, second};
        }
    }
    return std::nullopt;
}

}  // namespace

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
    Rect bounds;
    for (const int cell : open_cells_) bounds = bounds.joined({point_of(cell).x, point_of(cell).y, 1, 1});
    return bounds;
}

CellPath with_detours(const Terrain& terrain, int from, const CellPath& path, std::vector<std::uint8_t> spare,
                      int wanted) {
    for (const int cell : path) spare[cell] = 0;
    CellPath done;
    CellPath ahead(path.rbegin(), path.rend());
    while (!ahead.empty()) {
        const bool too_short = std::ssize(done) + std::ssize(ahead) < wanted;
        if (const auto detour =
                too_short ? detour_between(terrain, from, ahead.back(), spare) : std::nullopt) {
            spare[detour->first] = spare[detour->second] = 0;
            ahead.insert(ahead.end(), {detour->second, detour->first});
        } else {
            from = done.emplace_back(ahead.back());
            ahead.pop_back();
        }
    }
    return done;
}

}  // namespace gridpilot::snake
