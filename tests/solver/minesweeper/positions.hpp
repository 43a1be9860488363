#pragma once

#include <bit>
#include <vector>

#include "board/grid_text.hpp"
#include "solver/minesweeper/solver.hpp"
#include "solver/random.hpp"

// Boards to test on, and oracles that share no code with the solver.
namespace gridpilot::minesweeper {

using Mines = Grid<bool>;

inline Board board_from(std::string_view text) {
    return parse_position(text, "test").board;
}

inline int mines_around(const Mines& mines, Point cell) {
    int count = 0;
    mines.for_each_neighbour(cell, [&](Point near) { count += mines[near] ? 1 : 0; });
    return count;
}

inline Mines random_mines(Size size, int count, Random& random) {
    Mines mines(size);
    while (count > 0) {
        const Point cell{random.below(size.width), random.below(size.height)};
        count -= mines[cell] ? 0 : 1;
        mines[cell] = true;
    }
    return mines;
}

/// Opens about `percent` of the safe cells, scattered as no game would.
inline Board scattered_view(const Mines& mines, int percent, Random& random) {
    Board board(mines.size(), Cell::covered);
    for (const Point cell : board.points()) {
        if (!mines[cell] && random.below(100) < percent) board[cell] = number_cell(mines_around(mines, cell));
    }
    return board;
}

/// Tries every subset of the covered cells.
inline std::vector<Mines> every_layout(const Board& board, std::optional<int> total) {
    std::vector<Point> covered;
    for (const Point cell : board.points()) {
        if (!is_number(board[cell])) covered.push_back(cell);
    }
    std::vector<Mines> layouts;
    for (unsigned subset = 0; subset < 1U << covered.size(); ++subset) {
        if (total && std::popcount(subset) != *total) continue;
        Mines mines(board.size());
        for (std::size_t bit = 0; bit < covered.size(); ++bit) mines[covered[bit]] = (subset >> bit & 1) != 0;
        bool fits = true;
        for (const Point cell : board.points())
            fits = fits && (!is_number(board[cell]) || number_of(board[cell]) == mines_around(mines, cell));
        if (fits) layouts.push_back(mines);
    }
    return layouts;
}

}  // namespace gridpilot::minesweeper
