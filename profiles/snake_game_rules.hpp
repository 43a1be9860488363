#pragma once

#include "board/rules.hpp"

namespace gridpilot {

/// A snake profile's `rules`: those that the solver needs, and how the game behaves on screen.
struct SnakeGameRules {
    SnakeRules movement;
};

}  // namespace gridpilot
