#pragma once

#include "board/cell.hpp"

// What a player must have done between two boards of one game.
namespace gridpilot::minesweeper {

/// What one click opens: a number, or an opening with the numbers round it.
struct Reveal {
    std::vector<Point> starts;  ///< The cells of which one was clicked.
    std::vector<Point> cells;
};

/// Whether more was taken back than a misreading of a cell or two explains.
bool is_new_game(const Board& now, const Board& before);

/// The later board, where a cell that is hidden for now, or a number that seems to have changed, is as it
/// was.
Board merged(const Board& before, const Board& now);

/// Of the cells that were closed and now show numbers.
std::vector<Reveal> reveals_between(const Board& before, const Board& after);

/// Whether a reveal touches a cell that has just become unread, and so may be part of a larger one.
bool may_go_on(const Reveal& reveal, const Board& before, const Board& now);

/// The mine that a chord on one of the clicked cells has opened, because a flag beside it was wrong.
std::optional<Point> mine_of_chord(const Board& before, const Board& after,
                                   const std::vector<Point>& clicked);

/// The clicks that explain a change: one for each mark and each reveal, or one for all of a chord. Clicks
/// that change nothing cannot be seen.
int clicks_between(const Board& before, const Board& after, const std::vector<Reveal>& reveals);

}  // namespace gridpilot::minesweeper
