#pragma once

#include <optional>
#include <vector>

#include "games/snake/learn/motion_detection.hpp"

namespace gridpilot::snake {

/// The arrows first.
std::vector<SteeringKeys> usual_steering_keys();

/// What might start a new game on a board, the likeliest first.
std::vector<Steps> restart_candidates(const cv::Mat& picture, const Geometry& geometry,
                                      const std::optional<Action>& given);

/// Watches a window, and then tries keys and clicks on it, until a snake is seen to move. The profile notes
/// the keys and the start steps that came just before. Throws a `no_board` error if none ever does.
MovingSnake find_moving_snake(Session& session, const SearchHints& hints,
                              const std::optional<Action>& restart);

}  // namespace gridpilot::snake
