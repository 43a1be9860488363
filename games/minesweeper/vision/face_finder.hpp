#pragma once

#include <opencv2/core/mat.hpp>

#include "profiles/controls.hpp"

namespace gridpilot::minesweeper {

/// Moves each click that is for a face onto the nearest one that shows at its height, above or below the
/// board. Where none shows, the click keeps its place.
Steps aimed_at_faces(Steps steps, const cv::Mat& window, const Geometry& geometry);

}  // namespace gridpilot::minesweeper
