#pragma once

#include "games/minesweeper/coach/board_change.hpp"
#include "games/minesweeper/coach/verdict.hpp"

namespace gridpilot::minesweeper {

struct KnownClicks {
    std::vector<Point> cells;
    bool one_each =
        false;  ///< Each reveal was one click. Otherwise an opening's numbers may have come first.
};

/// Judges the moves that made some reveals, and opens them on `board` as `after` shows them. Where the order
/// of the moves is not known, the one that needs the fewest guesses is assumed.
std::vector<JudgedMove> judge_reveals(Board& board, const Board& after, std::vector<Reveal> reveals,
                                      const KnownClicks& clicks, const Settings& settings);

}  // namespace gridpilot::minesweeper
