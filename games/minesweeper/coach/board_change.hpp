#pragma once

#include "board/cell.hpp"

// What a player must have done between two boards of one game.
namespace gridpilot::minesweeper {

/// What one click opens: a number, or an opening with the numbers round it.
struct Reveal {
    std::vector<Point> starts;  ///< The cells of which one was clicked.
    std::vector<Point> cells;
};

/// Of the cells that were closed and now show numbers.
std::vector<Reveal> reveals_between(const Board& before, const Board& after);

/// The clicks that explain a change: one for each mark and each reveal, or one for all of a chord. Clicks
/// that change nothing cannot be seen.
int clicks_between(const Board& before, const Board& after, const std::vector<Reveal>& reveals);

}  // namespace gridpilot::minesweeper
