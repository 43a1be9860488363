#pragma once

#include <optional>
#include <span>

#include "vision/learn/button_reader.hpp"

namespace gridpilot {

/// The buttons of a window that have one of these labels, in the order of the labels, and
/// among those the nearest to the board first. A browser's own buttons are left out.
std::vector<LabelledButton> buttons_labelled(std::span<const ButtonLabel> labels, const cv::Mat& window,
                                             const Rect& board, bool in_browser);

}  // namespace gridpilot
