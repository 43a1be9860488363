#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "games/snake/vision/palette.hpp"

namespace gridpilot::snake {

struct CellCount {
    Size cells;
    double misfit = 0;  ///< How far things lie from where such cells would have them, as a share of a cell.
};

struct CountClues {
    std::optional<cv::Size> wall;  ///< The thickness of a wall around the field, which is one cell.
    bool smooth = false;           ///< The snake's ends may be anywhere in a cell.
    std::optional<std::pair<double, double>> pitch;  ///< The least and the most width of a cell, in pixels.
};

/// Into how many cells a field divides. Whatever its shape, a thing on the field lies in the middle of the
/// cells that it covers, and lines or squares on the ground begin and end with cells.
std::optional<CellCount> count_field_cells(const cv::Mat& field, const Palette& palette,
                                           const CountClues& clues);

/// `walls` is how many rings of the cells lie outside the box.
Geometry grid_over(const cv::Rect& box, Size cells, int walls);

}  // namespace gridpilot::snake
