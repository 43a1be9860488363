#include "play/minesweeper/boards.hpp"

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

int count_neighbours(const Board& board, Point cell, Cell kind) {
    int count = 0;
    board.for_each_neighbour(cell, [&](Point other) { count += board[other] == kind ? 1 : 0; });
    return count;
}

}  // namespace gridpilot::minesweeper
