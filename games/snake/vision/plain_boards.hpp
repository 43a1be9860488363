#pragma once

#include "vision/grid_locator.hpp"

namespace gridpilot::snake {

/// Boards with no grid lines, as a snake's often is: rectangles of one colour with a few things on them.
/// Without a size in the hints, the things give the pitch. The likeliest comes first.
std::vector<Geometry> propose_plain_boards(const cv::Mat& image, const SearchHints& hints);

}  // namespace gridpilot::snake
