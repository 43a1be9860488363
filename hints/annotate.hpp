#pragma once

#include <opencv2/core/mat.hpp>

#include "board/geometry.hpp"
#include "hints/marks.hpp"

namespace gridpilot {

struct BoardPicture {
    cv::Mat pixels;
    Geometry geometry;
};

/// A picture for a board that has none, as from a position file.
BoardPicture draw_board(const Board& board);

/// A copy of the picture with the marks on its cells. Marks with a caption get a legend, and cells that
/// are too small to write in are enlarged.
cv::Mat annotate(const BoardPicture& picture, const Board& board, const Marks& marks);

}  // namespace gridpilot
