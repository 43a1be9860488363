#pragma once

#include <string>

#include "games/minesweeper/coach/deduction.hpp"

namespace gridpilot::minesweeper {

/// What players call a proof: "1-2-1", "reduced 1-2", "1-1 at an edge", "the mine count". Empty if it has no
/// name, as when it takes one number at a time.
std::string pattern_name(const Board& board, const Analysis& analysis, const Proof& proof,
                         const Deduction& deduction);

}  // namespace gridpilot::minesweeper
