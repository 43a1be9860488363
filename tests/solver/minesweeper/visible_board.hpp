#pragma once

#include "solver/minesweeper/simulator.hpp"

namespace gridpilot::minesweeper {

/// What a player would see.
inline Board visible_board(const SimulatedGame& game) {
    const KnownBoard& known = game.reasoner().known();
    Board board(known.size(), Cell::covered);
    for (const Point point : board.points()) {
        const CellIndex cell = known.index_of(point);
        if (known.is_open(cell)) board[point] = number_cell(game.number_at(cell));
    }
    return board;
}

}  // namespace gridpilot::minesweeper
