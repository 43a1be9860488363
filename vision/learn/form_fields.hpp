#pragma once

#include <opencv2/core/mat.hpp>

namespace gridpilot {

/// Whether an outlined box holds what a form field does, and not a button's centred label: nothing, text that
/// starts at its left, or the arrow of a list. One too small for a label is a check box.
bool is_form_field(const cv::Mat& image, const cv::Rect& box);

/// Whether the next mark on a label's line is the arrow of a list, whose outline may be too faint to find.
bool precedes_list_arrow(const cv::Mat& image, const cv::Rect& label);

}  // namespace gridpilot
