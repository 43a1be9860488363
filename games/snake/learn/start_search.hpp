#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "calibration/learner.hpp"
#include "games/snake/learn/motion_detection.hpp"

namespace gridpilot::snake {

/// The arrows first.
std::vector<SteeringKeys> usual_steering_keys();

/// Offers what might start a new game on a board, the likeliest first, and returns the steps that did.
std::optional<Steps> find_restart(Session& session, const Geometry& geometry, const LearnOptions& options,
                                  const std::function<bool(const Steps&)>& starts_game);

/// Watches a window, and then tries keys and clicks on it, until a snake is seen to move. The profile notes
/// the keys and the start steps that came just before. Throws a `no_board` error if none ever does, and
/// `GameOutOfReach` if the page changes.
MovingSnake find_moving_snake(Session& session, const LearnOptions& options);

}  // namespace gridpilot::snake
