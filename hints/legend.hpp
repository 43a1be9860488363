#pragma once

#include "hints/annotate.hpp"

namespace gridpilot {

/// Numbers the board's rows and columns, and writes the caption and a key to the marks below the picture.
/// The picture only grows to the right and downwards, so its pixels keep their places.
cv::Mat with_legend(const BoardPicture& picture, const Board& board, const Marks& marks);

}  // namespace gridpilot
