#pragma once

#include "games/minesweeper/eyes.hpp"

namespace gridpilot::minesweeper {

/// Names the first unread cell and its nearest miss.
Error unread_cells_error(const Eyes& eyes);

Error vanished_board_error();

}  // namespace gridpilot::minesweeper
