#pragma once

#include "solver/minesweeper/census.hpp"
#include "solver/minesweeper/guess.hpp"

namespace gridpilot::minesweeper {

/// The cell least likely to be a mine; among equals, the one most likely to have no mine around it.
std::optional<Guess> safest_guess(const Field& field, const Census& census);

}  // namespace gridpilot::minesweeper
