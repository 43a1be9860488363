#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "profiles/snake_game_rules.hpp"

// What a game shows while it is not being played.
namespace gridpilot::snake {

/// Where a click might start a game: in the middle of what could be a board, and on the buttons on it or just
/// below. With no `board` given, every large plain rectangle could be one.
std::vector<Point> places_to_click(const cv::Mat& picture, std::optional<Rect> board, bool in_browser);

/// The colours of a board that has a message or a button in its middle.
std::optional<IdleScreen> idle_screen_of(const cv::Mat& board);

}  // namespace gridpilot::snake
