#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/grid.hpp"

// Inside the solver a cell is its number in reading order, so that what is known of it is one array access
// away.
namespace gridpilot::snake {

constexpr int no_cell = -1;

/// The cells that a series of moves enters. The cell that it starts from is not among them.
using CellPath = std::vector<int>;

/// What never changes during a game: which cells are open, and which are one move apart.
class Terrain {
public:
    struct Neighbours {
        std::array<int, 4> cells{};
        int count = 0;

        [[nodiscard]] auto begin() const { return cells.begin(); }
        [[nodiscard]] auto end() const { return cells.begin() + count; }
    };

    Terrain(Size size, const std::vector<Point>& walls, bool wrap);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool wraps() const { return wrap_; }
    [[nodiscard]] int cell_count() const { return size_.area(); }
    [[nodiscard]] const std::vector<int>& open_cells() const { return open_cells_; }
    [[nodiscard]] int open_count() const { return static_cast<int>(open_cells_.size()); }

    /// `no_cell` for a wall, or a point off the board.
    [[nodiscard]] int cell_at(Point point) const {
        return numbers_.contains(point) ? numbers_[point] : no_cell;
    }
    [[nodiscard]] Point point_of(int cell) const { return {cell % size_.width, cell / size_.width}; }

    [[nodiscard]] const Neighbours& neighbours(int cell) const { return neighbours_[cell]; }
    [[nodiscard]] bool adjacent(int a, int b) const { return std::ranges::count(neighbours_[a], b) > 0; }

    /// As on a chessboard.
    [[nodiscard]] bool is_dark(int cell) const { return (point_of(cell).x + point_of(cell).y) % 2 == 1; }
    /// Dark open cells less light ones.
    [[nodiscard]] int dark_surplus() const;
    /// Whether every move changes colour, as it does unless an odd side wraps.
    [[nodiscard]] bool colours_alternate() const;

    /// The smallest rectangle round the open cells.
    [[nodiscard]] Rect open_bounds() const;

private:
    Size size_;
    bool wrap_;
    Grid<int> numbers_;
    std::vector<int> open_cells_;
    std::vector<Neighbours> neighbours_;
};

/// Lengthens a path that starts next to `from`, until it has `wanted` cells or no room is left, by replacing
/// a step with three round a square. It takes only cells marked `spare`, and none twice.
CellPath with_detours(const Terrain& terrain, int from, const CellPath& path, std::vector<std::uint8_t> spare,
                      int wanted);

}  // namespace gridpilot::snake
