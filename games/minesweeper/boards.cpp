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
    std::vector<Point> zeros;
    for (const Point cell : board.points()) {
        if (board[cell] != Cell::zero) continue;
        bool beside_closed = false;
        board.for_each_neighbour(cell, [&](Point other) { beside_closed |= is_closed(board[other]); });
        if (beside_closed) zeros.push_back(cell);
    }
    return zeros;
}

bool numbers_are_used_up(const Board& board) {
    for (const Point cell : board.points()) {
        if (!is_number(board[cell])) continue;
        int closed = 0;
        board.for_each_neighbour(cell, [&](Point other) { closed += is_closed(board[other]) ? 1 : 0; });
        if (closed != number_of(board[cell])) return false;
    }
    return count_open(board) > 0;
}

std::vector<Point> walled_in_cells(const Board& board) {
    std::vector<Point> cells;
    for (const Point cell : board.points()) {
        if (!is_closed(board[cell]) || board[cell] == Cell::flag) continue;
        bool beside_number = false;
        board.for_each_neighbour(cell, [&](Point other) { beside_number |= is_number(board[other]); });
        if (!beside_number) cells.push_back(cell);
    }
    return cells;
}

int count_neighbours(const Board& board, Point cell, Cell kind) {
    int count = 0;
    board.for_each_neighbour(cell, [&](Point other) { count += board[other] == kind ? 1 : 0; });
    return count;
}

}  // namespace gridpilot::minesweeper
