#pragma once

#include "games/minesweeper/vision/detector.hpp"

namespace gridpilot {

/// As `find_boards`, for the snake profiles among `profiles`. A snake's board seldom has grid lines, so it is
/// found as an area of the profile's colours, and its pitch from the edges of what lies on it.
std::vector<Detection> find_snake_boards(const cv::Mat& image, std::span<const Profile> profiles,
                                         const SearchHints& hints = {});

}  // namespace gridpilot
