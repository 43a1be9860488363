#pragma once

#include "games/minesweeper/coach/board_change.hpp"
#include "games/minesweeper/coach/verdict.hpp"

namespace gridpilot::minesweeper {

/// Judges the moves that made some reveals, and opens them on `board` as `after` shows them. `clicked` are
/// cells that are known to have been clicked. Where the order of the moves is not known, the one that needs
/// the fewest guesses is assumed.
std::vector<JudgedMove> judge_reveals(Board& board, const Board& after, std::vector<Reveal> reveals,
                                      const std::vector<Point>& clicked, const Settings& settings);

}  // namespace gridpilot::minesweeper
