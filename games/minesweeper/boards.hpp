#pragma once

#include <cstdlib>
#include <vector>

#include "board/cell.hpp"

// Questions about a board as it was read, which need no solver.
namespace gridpilot::minesweeper {

/// Covered, flagged or marked with a question.
constexpr bool is_closed(Cell cell) {
    return cell == Cell::covered || cell == Cell::flag || cell == Cell::question;
}

/// Or the same cell.
inline bool are_neighbours(Point a, Point b) {
    return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1;
}

int count_open(const Board& board);

/// Whether a mine or a crossed-out flag shows, as only after the end.
bool shows_mines(const Board& board);

/// The same for a board that is hidden in part, where one cell of what hides it may pass for a mine.
bool shows_several_mines(const Board& board);

/// Whether most cells were read: the board is still there, though something lies on it.
bool mostly_read(const Board& board);

/// Whether a cell that was open now reads as something else, which no move can bring about.
bool takes_back(const Board& now, const Board& before);

/// Zeros beside a closed cell. A game opens all around a real zero, so these are most likely pressed or
/// hovered cells, which look the same, or the edge of an opening that is still being painted.
std::vector<Point> unfinished_zeros(const Board& board);

/// Whether something is open, and every closed cell beside a number must be a mine.
bool numbers_are_used_up(const Board& board);

/// The closed cells that touch no number.
std::vector<Point> walled_in_cells(const Board& board);

int count_neighbours(const Board& board, Point cell, Cell kind);

}  // namespace gridpilot::minesweeper
