#include "games/minesweeper/boards.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {

int count_open(const Board& board) {
    return static_cast<int>(std::ranges::count_if(board, is_number));
}

bool shows_mines(const Board& board) {
    return std::ranges::any_of(board,
                               [](Cell cell) { return cell == Cell::mine || cell == Cell::wrong_flag; });
}

bool shows_several_mines(const Board& board) {
    return count_cells(board, Cell::mine) + count_cells(board, Cell::wrong_flag) > 2;
}

bool mostly_read(const Board& board) {
    return 2 * count_cells(board, Cell::unknown) < board.size().area();
}

bool takes_back(const Board& now, const Board& before) {
    if (now.size() != before.size()) return false;
    return !std::ranges::equal(now, before, [](Cell cell, Cell earlier) {
        return !is_number(earlier) || cell == earlier || cell == Cell::unknown;
    });
}

std::vector<Point> unfinished_zeros(const Board& board) {
    return board.points_where(
        [&](Point cell) { return board[cell] == Cell::zero && board.count_neighbours(cell, is_closed) > 0; });
}

bool numbers_are_used_up(const Board& board) {
    for (const Point cell : board.points()) {
        if (!is_number(board[cell])) continue;
        if (board.count_neighbours(cell, is_closed) != number_of(board[cell])) return false;
    }
    return count_open(board) > 0;
}

std::vector<Point> walled_in_cells(const Board& board) {
    return board.points_where(
        [&](Point cell) { return is_closed(board[cell]) && board.count_neighbours(cell, is_number) == 0; });
}

int count_neighbours(const Board& board, Point cell, Cell kind) {
    return board.count_neighbours(cell, [kind](Cell other) { return other == kind; });
}

}  // namespace gridpilot::minesweeper
