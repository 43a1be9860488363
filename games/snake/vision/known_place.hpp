#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string_view>

#include "vision/detection.hpp"

// A learnt board's cells were measured on the moving snake, which no one picture can do as well. So in a
// window of the same size it is looked for where it was.
namespace gridpilot::snake {

/// With `needs_outline`, only a board whose edges show.
std::optional<Detection> board_at_known_place(const cv::Mat& window, const Profile& profile,
                                              bool needs_outline);

/// Or else its start screen. Either is slight evidence, so the title must be the same too.
std::optional<Detection> game_at_known_place(const cv::Mat& window, const Profile& profile,
                                             std::string_view title);

}  // namespace gridpilot::snake
