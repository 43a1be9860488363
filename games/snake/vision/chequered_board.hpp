#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "vision/detection.hpp"

namespace gridpilot::snake {

/// A board that is known by its ground alone: a chequer with one of the profile's `chequers` of squares,
/// whatever its colours and whatever lies on it. The detection's gain turns that ground into the profile's.
/// One that is dimmed, or under a card, is idle.
std::optional<Detection> find_chequered_board(const cv::Mat& image, const Profile& profile);

/// Whether a gain changes every colour alike, as it does for a board that is only dimmed.
bool keeps_hue(const Gain& gain);

}  // namespace gridpilot::snake
