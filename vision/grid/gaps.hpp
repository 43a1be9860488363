#pragma once

#include <opencv2/core/mat.hpp>

#include "board/geometry.hpp"

namespace gridpilot {

/// Where tiles stand far apart, lines fitted to edges follow one side of the gap. This moves them to its
/// middle.
Geometry centred_between_gaps(const cv::Mat& image, const Geometry& geometry);

}  // namespace gridpilot
