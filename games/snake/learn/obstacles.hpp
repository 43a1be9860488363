#pragma once

#include "play/board_tracker.hpp"
#include "solver/snake/state.hpp"

// Where a snake cannot go.
namespace gridpilot::snake {

/// The colours of what looks like a wall: a row of cells that one colour fills. Writing fills none.
std::vector<Colour> wall_colours(const BoardTracker& tracker, const State& state);

/// The board without what lies past the head of a snake that died with open ground ahead, since the ground
/// may run on where the board does not. Nothing if too little would be left.
std::optional<Geometry> board_ending_at(const State& dead, const Geometry& board);

}  // namespace gridpilot::snake
