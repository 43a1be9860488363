#pragma once

#include <opencv2/core/mat.hpp>
#include <span>

namespace gridpilot {

/// The tiles enlarged, side by side, each over its number. Numbers start at 1.
cv::Mat contact_sheet(std::span<const cv::Mat> tiles);

}  // namespace gridpilot
