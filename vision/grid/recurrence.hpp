#pragma once

#include <opencv2/core/mat.hpp>

#include "board/geometry.hpp"
#include "board/grid.hpp"

namespace gridpilot {

/// A grid, and which of its cells look like one in another row and one in another column. Most of a board's
/// do. Those of a frame, or of a grid that is out of step with the board, mostly do not.
struct RecurringCells {
    Geometry geometry;
    Grid<char> recurs;
    /// Hardly a cell is like its diagonal neighbour, as when each is a quarter of a real one. Those of a
    /// checkerboard are.
    bool splits_cells = false;

    [[nodiscard]] int count() const;

    /// The share that recur, of the cells whose centres lie in an area.
    [[nodiscard]] double share_within(const Rect& area) const;
};

/// What may be done to a grid's extent.
enum class Resizing { none, grow, trim_and_grow };

/// Trimming takes off outer lines whose cells do not recur. Growing adds lines of cells like those within.
RecurringCells find_recurring_cells(const cv::Mat& image, const Geometry& geometry, Resizing resizing);

}  // namespace gridpilot
