#pragma once

#include <opencv2/core/mat.hpp>

#include "board/point.hpp"

namespace gridpilot {

/// The part of a browser's window that is surely the page that a board is on: what lies within the nearest
/// lines that cross the whole window, as those under a toolbar and beside a side panel do.
Rect page_area(const cv::Mat& window, const Rect& board);

}  // namespace gridpilot
