#pragma once

#include <optional>

#include "calibration/learner.hpp"
#include "games/snake/learn/board_from_motion.hpp"

namespace gridpilot::snake {

/// Watches for a moment, and sends nothing.
bool shows_moving_snake(Session& session, const SearchHints& hints);

/// Watches a window, and then tries what might start a game in it, until a snake is seen to move. The profile
/// notes the steps that started it, and the look of the screen that they were for. Throws `GameOutOfReach` if
/// the page changes. `suspect` is a field on which something moved that may have been no snake.
std::optional<MovingSnake> find_moving_snake(Session& session, const LearnOptions& options,
                                             const cv::Rect& suspect);

}  // namespace gridpilot::snake
