#pragma once

#include "solver/minesweeper/guess.hpp"
#include "solver/minesweeper/layout_count.hpp"

namespace gridpilot::minesweeper {

/// A cell of a 50/50 that no other move can ever settle. Its risk must be run some time, and running it now
/// may show something that saves another guess.
std::optional<Guess> forced_guess(const KnownBoard& known, const LayoutCount& counts);

/// Whether nothing outside a component can tell anything about it, or learn anything from it: it has a fixed
/// number of mines and no other covered cell beside it. Such a component is a game of its own.
bool is_sealed(const KnownBoard& known, const LayoutCount& counts, const Sweep& sweep);

}  // namespace gridpilot::minesweeper
