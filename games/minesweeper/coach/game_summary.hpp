#pragma once

#include "games/minesweeper/coach/verdict.hpp"
#include "hints/reviewer.hpp"

namespace gridpilot::minesweeper {

/// What a review has gathered of one game.
struct ReviewedGame {
    Board first;
    Board last;
    Board played;  ///< With what the judged moves have opened, and not what the game opened at its end.
    std::optional<int> mines;
    std::optional<Outcome> outcome;
    std::vector<JudgedMove> moves;
    /// For a loss whose mine is not marked: a cell that was safe at the time.
    std::optional<Point> unused_safe_cell;
    int clicks = 0;
    bool clicks_are_exact = true;
};

/// Adds the result, the count of each verdict, whether a loss could have been avoided, and the efficiency.
void add_summary(const ReviewedGame& game, Review& review);

}  // namespace gridpilot::minesweeper
