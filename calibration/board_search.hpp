#pragma once

#include <optional>

#include "profiles/profile.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {

/// The board in a screenshot of a skin that `known` reads only in part, or not at all. Labels give its size,
/// and choose among the grids of that size: on the right one, cells that look alike are labelled alike.
std::optional<Geometry> locate_new_board(const cv::Mat& image, const Profile& known,
                                         const std::optional<Board>& labels, SearchHints hints);

/// The size of the grid that lies where labels have put theirs, if it differs and suits the picture better.
/// Any size can be forced on a picture, so a row left out of the labels would otherwise go unnoticed.
std::optional<Size> likelier_size(const cv::Mat& image, const Geometry& labelled, const SearchHints& hints);

}  // namespace gridpilot
