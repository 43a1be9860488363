#pragma once

#include "board/grid.hpp"
#include "vision/cell_patch.hpp"

namespace gridpilot {

/// A window, with a sample of each cell of its grid.
struct GridPicture {
    cv::Mat pixels;  ///< Never written to, so a copy may be kept.
    Geometry geometry;
    Grid<CellPatch> cells;

    static GridPicture of(const cv::Mat& frame, const Geometry& geometry);

    /// Takes a later frame, and samples only the cells that it has repainted.
    void update(const cv::Mat& frame);
};

/// How far two pictures of a cell lie apart, as a root mean square in levels of brightness.
struct Change {
    float whole = 0;
    float middle = 0;  ///< Out of reach of a neighbour's border or shadow.

    /// More than a dithered background or the last step of a fade.
    [[nodiscard]] bool is_visible() const { return whole > 1.5F; }
    /// As much as a mark, or another face.
    [[nodiscard]] bool is_plain() const { return middle > 10; }
};

Change change_between(const CellPatch& a, const CellPatch& b);

/// Whether a cell is an earlier picture of itself, moved by a few pixels, as when a table's rows change
/// height.
bool is_only_shifted(const GridPicture& picture, Point cell, const CellPatch& earlier);

}  // namespace gridpilot
