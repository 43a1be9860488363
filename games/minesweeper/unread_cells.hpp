#pragma once

#include "play/board_tracker.hpp"

namespace gridpilot::minesweeper {

// What can be done about cells that were not read.

/// Searches the whole window for the board, and reads it there. In mid-game a board of another size is only
/// part of the real one, so it counts only if `any_size` says so.
void find_again(BoardTracker& tracker, bool any_size);

/// Works out from the rules the unread cells that must be numbers, and adds their looks. Those that the rules
/// leave open may stay unread, as opened cells that give no clue.
void work_out_unread(BoardTracker& tracker, std::span<const Point> clicked);

/// Saves an unread cell's tile, and the board around it, beside the user's profiles. Returns the clause that
/// tells how to label it.
std::string save_unread_cell(const Seen& seen, Point cell);

/// Names the first unread cell and its nearest miss.
Error unread_cells_error(const BoardTracker& tracker);

}  // namespace gridpilot::minesweeper
