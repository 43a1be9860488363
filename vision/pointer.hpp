#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/cell_patch.hpp"

namespace gridpilot {

/// Whether a box of a BGRA picture has black close beside white, as the outline of a mouse pointer has.
bool shows_pointer(const cv::Mat& image, const cv::Rect2d& box);

/// Whether a look may have such an outline of its own, as a mine with a glint does.
bool may_pass_for_pointer(const CellPatch& look);

}  // namespace gridpilot
