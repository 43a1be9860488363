#pragma once

#include "vision/fit/border_strip.hpp"

namespace gridpilot::minesweeper {

/// Whether the side is the edge of a crop that was then given a plain margin, or pasted on a plain page.
bool is_cut_by_margin(const cv::Mat& image, const Detection& detection, Side side);

}  // namespace gridpilot::minesweeper
