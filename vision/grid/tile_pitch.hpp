#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace gridpilot {

/// The nearly square steps at which much of a grey picture repeats, the clearest first, to about half a
/// pixel.
std::vector<cv::Point2d> find_tile_pitches(const cv::Mat& grey, std::size_t most);

/// The same step to a small fraction of a pixel, from a picture of the tiles alone.
cv::Point2d sharpen_tile_pitch(const cv::Mat& grey, cv::Point2d pitch);

}  // namespace gridpilot
