#pragma once

#include "solver/snake/state.hpp"

namespace gridpilot::snake {

/// The snake that made one move between two pictures, with no foods. The cell that it entered is its head,
/// and whatever is not joined to that is left out.
std::optional<State> snake_that_moved(const Board& before, const Board& after, const SnakeRules& rules);

}  // namespace gridpilot::snake
