#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "profiles/snake_game_rules.hpp"

namespace gridpilot::snake {

/// The colours of a board that has a message or a button in its middle.
std::optional<IdleScreen> idle_screen_of(const cv::Mat& board);

}  // namespace gridpilot::snake
