#pragma once

#include <optional>

#include "vision/board_finder.hpp"

namespace gridpilot {

/// Where a profile that is still being built finds its board, if it does.
std::optional<Sighting> sight_with(const Profile& profile, const cv::Mat& image, const SearchHints& hints);

/// The board in a screenshot of a skin that `known` reads only in part, or not at all. Labels give its size,
/// and choose among the grids of that size: on the right one, cells that look alike are labelled alike.
std::optional<Geometry> locate_new_board(const cv::Mat& image, const Profile& known,
                                         const std::optional<Board>& labels, SearchHints hints);

}  // namespace gridpilot
