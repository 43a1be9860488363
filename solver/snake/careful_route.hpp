#pragma once

#include "solver/snake/state.hpp"

namespace gridpilot::snake {

/// Moves up to the next meal that turn as seldom as they can in front of an obstacle, so that a key which
/// comes a move late is seldom fatal. With no food it is one move into the open.
///
/// It keeps to no cycle, so it is empty for a snake that fills more than a fifth of the board, and wherever
/// the meal would leave the head short of room.
std::vector<Direction> careful_route(State state);

/// How many moves the snake can make in one direction.
int run_towards(State state, Direction move);

}  // namespace gridpilot::snake
