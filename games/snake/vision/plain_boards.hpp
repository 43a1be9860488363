#pragma once

#include "profiles/look.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot::snake {

struct PlainArea {
    cv::Rect box;
    Colour ground;
    bool holds_another = false;  ///< As a page holds its board.
    bool bare = false;
};

/// Those with something on them come first, and a board before the page around it.
std::vector<PlainArea> plain_areas(const cv::Mat& image, double least_ground_share = 0.4);

/// Boards with no grid lines, as a snake's often is: rectangles of one colour with a few things on them.
/// Without a size in the hints, the things give the pitch. The likeliest comes first.
std::vector<Geometry> propose_plain_boards(const cv::Mat& image, const SearchHints& hints);

}  // namespace gridpilot::snake
