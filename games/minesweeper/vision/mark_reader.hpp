#pragma once

#include <opencv2/core/mat.hpp>

#include "board/cell.hpp"
#include "board/geometry.hpp"

namespace gridpilot::minesweeper {

/// What the mark on a cell suggests by its shape alone, in any skin.
struct MarkGuess {
    /// A digit, flag, question mark or mine. `covered` stands for no mark, which an open cell may have too,
    /// and `unknown` for any other picture.
    Cell kind = Cell::unknown;
    float probability = 0;
};

MarkGuess read_mark(const cv::Mat& image, const Geometry& geometry, Point cell);

}  // namespace gridpilot::minesweeper
