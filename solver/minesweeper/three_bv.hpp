#pragma once

#include "board/cell.hpp"

namespace gridpilot::minesweeper {

/// The fewest left clicks that open the safe cells which `shown` does not show as numbers: one for each
/// opening, and one for each cell that no opening reaches. With nothing open, that is the board's 3BV.
int three_bv_left(const Grid<bool>& mines, const Board& shown);

}  // namespace gridpilot::minesweeper
