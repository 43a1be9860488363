#pragma once

#include <span>

#include "vision/detection.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot::snake {

/// Snake's `GameModule::detect`. A snake's board seldom has grid lines, so it is found as an area of the
/// profile's colours, and its pitch from the edges of what lies on it.
Candidates find_boards(const cv::Mat& image, std::span<const Profile> profiles,
                       const SearchHints& hints = {});

}  // namespace gridpilot::snake
