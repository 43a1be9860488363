#pragma once

#include <optional>

#include "board/geometry.hpp"
#include "board/grid.hpp"
#include "vision/grid/edges.hpp"

namespace gridpilot {

/// For each line, how far an unbroken edge on it stands out from its surroundings over a stretch, from 0
/// to 1.
std::vector<float> ridges_at(const EdgeMap& edges, const std::vector<double>& lines, double from, double to);

/// Which pieces of a grid's lines show in a picture, and so how far the board in it reaches.
class Borders {
public:
    /// The cells in `core`, a box in pixels, show how strong a border is to be expected.
    Borders(const Edges& edges, const Geometry& geometry, const cv::Rect& core);

    /// The block of cells that the lines run through; of the given size, if there is one.
    [[nodiscard]] Rect board(std::optional<Size> size) const;

    /// The share of the borders inside a block that show, on the axis where it is lower.
    [[nodiscard]] double evidence(const Rect& block) const;

private:
    [[nodiscard]] Rect most_bordered_block(std::optional<Size> size, double break_even) const;
    [[nodiscard]] Rect without_weak_sides(Rect block) const;

    Grid<float> upright_;  ///< From 0 to 1, by the column line and then the row.
    Grid<float> level_;    ///< By the row line and then the column.
};

}  // namespace gridpilot
