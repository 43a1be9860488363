#pragma once

#include "solver/minesweeper/simulator.hpp"
#include "solver/minesweeper/solver.hpp"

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

/// Plays a game by the solver, every safe cell at a time, and shows `visit` the board before each decision.
template <typename Visit>
void for_each_position(SimulatedGame& game, Random random, Visit&& visit) {
    Solver solver(game.reasoner().settings());
    game.start(random);
    for (bool lost = false; !lost && !game.result().won;) {
        const Board board = visible_board(game);
        visit(board);
        const Decision decision = solver.decide(board).value();
        for (const Point cell : decision.open) {
            const KnownBoard& known = game.reasoner().known();
            if (!known.is_open(known.index_of(cell))) game.click(known.index_of(cell));
            lost = game.is_mine(known.index_of(cell));
        }
    }
}

}  // namespace gridpilot::minesweeper
