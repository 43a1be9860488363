#pragma once

#include <map>

#include "solver/minesweeper/proofs.hpp"

namespace gridpilot::minesweeper {

/// A number, less what earlier steps have decided round it.
struct ReducedClue {
    Point cell;
    int mines = 0;
    std::vector<Point> cells;  ///< Ascending.
};

/// One step that a player takes. With one number, all of its cells are mines or all are safe. With two, the
/// larger needs every cell that is its own, and so all that the smaller has in those that they share.
struct DeductionStep {
    ReducedClue larger;
    std::optional<ReducedClue> smaller;
};

/// A proof as a player would go through it.
struct Deduction {
    std::vector<DeductionStep> steps;  ///< The last decides the cell. Empty if only trial and error does.
    bool by_contradiction =
        false;  ///< They suppose the cell to be the other way, and the last cannot be met.
    std::map<Point, bool>
        given;  ///< Whether each cell that the last step's numbers were reduced by is a mine.
};

/// For a proof that needs no count. Shown mines are known, and flags are covered cells.
Deduction deduce(const Board& board, Sides open_edges, const Proof& proof);

}  // namespace gridpilot::minesweeper
