#pragma once

#include <bitset>
#include <map>

#include "board/cell.hpp"
#include "solver/minesweeper/solver.hpp"
#include "vision/learn/cell_clusters.hpp"

namespace gridpilot::minesweeper {

/// Bit n is set while a look may still be the number n.
using Numbers = std::bitset<9>;

/// A solver that takes an `unknown` cell as opened, with a number that is not known yet.
Solver lenient_solver();

/// What the looks of a game stand for, as far as that is known.
class LabelSolver {
public:
    void name(LookId look, Cell kind);
    void forget(LookId look);

    /// Unknown until one answer is left.
    [[nodiscard]] Cell kind_of(LookId look) const;
    [[nodiscard]] Board read(const ClusterGrid& clusters) const;

    /// Whether the look is a number, even if it is not known which.
    [[nodiscard]] bool is_opened(LookId look) const { return opened_.contains(look); }
    [[nodiscard]] bool has(Cell kind) const;

    /// Notes that the look is one of these numbers.
    void restrict(LookId look, Numbers numbers);

    /// Takes the board's unknown cells as opened. For each of their looks, strikes out the numbers with which
    /// no mine layout fits. False if none is left for some look; this solver is then spoilt.
    [[nodiscard]] bool narrow(const ClusterGrid& clusters, Board board);

private:
    std::map<LookId, Cell> closed_;  ///< All that is no number.
    std::map<LookId, Numbers> opened_;
};

}  // namespace gridpilot::minesweeper
