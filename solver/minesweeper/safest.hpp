#pragma once

#include "solver/minesweeper/guess.hpp"
#include "solver/minesweeper/layout_count.hpp"

namespace gridpilot::minesweeper {

/// The cell least likely to be a mine; among equals, the one most likely to have no mine around it.
std::optional<Guess> safest_guess(const KnownBoard& known, const LayoutCount& counts);

}  // namespace gridpilot::minesweeper
