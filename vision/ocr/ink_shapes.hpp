#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

// Finds writing and icons by their edges, which needs no guess at their colours or at how the ground is
// shaded.
namespace gridpilot {

/// Something that stands clear on a smooth ground: a letter, letters that touch, an icon or a frame.
struct InkShape {
    cv::Rect box;     ///< With one pixel of the ground all round it.
    cv::Rect ground;  ///< The bounds of the smooth area that it stands on.
};

/// Those of a BGRA picture, from left to right. One that the picture's edge cuts is left out.
std::vector<InkShape> find_ink_shapes(const cv::Mat& image);

/// Joins shapes that stand side by side on one ground as the letters of a line do. A lone one is a row too.
std::vector<InkShape> rows_of(const std::vector<InkShape>& shapes);

/// The one box that `find_ink_shapes` would give for everything in a picture; empty if it is blank.
cv::Rect ink_bounds(const cv::Mat& image);

}  // namespace gridpilot
