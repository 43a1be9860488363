#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "vision/detection.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {

/// Each Minesweeper board that some profile fits, with the profile that fits it best; the best board comes
/// first, and earlier profiles win ties. A partly hidden board is among them, with `hidden` set or with cells
/// that read as unknown.
std::vector<Detection> find_boards(const cv::Mat& image, std::span<const Profile> profiles,
                                   const SearchHints& hints = {});

}  // namespace gridpilot
