#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/detection.hpp"

namespace gridpilot::minesweeper {

/// Checks just outside each side of a board for signs that it does not end there, and sets `cut_off` and
/// `occluded_sides`. Taking part of a board for the whole would make numbers at its edge prove cells safe
/// that are not.
void check_occlusion(const cv::Mat& image, Detection& detection);

}  // namespace gridpilot::minesweeper
