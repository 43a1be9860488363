#pragma once

#include "solver/minesweeper/census.hpp"
#include "solver/minesweeper/guess.hpp"

namespace gridpilot::minesweeper {

/// A cell of a coin toss that no other move can ever settle. Its risk must be run some time, and running it
/// now may show something that saves another guess.
std::optional<Guess> forced_guess(const Field& field, const Census& census);

/// Whether nothing outside a part can tell anything about it, or learn anything from it: it has a fixed
/// number of mines and no other covered cell beside it. Such a part is a game of its own.
bool is_sealed(const Field& field, const Census& census, const Sweep& sweep);

}  // namespace gridpilot::minesweeper
