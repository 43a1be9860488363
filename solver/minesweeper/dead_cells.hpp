#pragma once

#include "solver/minesweeper/layout_count.hpp"

namespace gridpilot::minesweeper {

/// What opening a cell may tell, judged from its surroundings alone.
struct InformationGain {
    /// Its undecided neighbours, less each set of them whose mines some clue already counts.
    int unknowns = 0;
    /// Roughly, the chance that those are all clear, which would prove them safe.
    double all_clear = 0;

    /// A dead cell can show only one number, so opening it tells nothing.
    [[nodiscard]] bool is_dead() const { return unknowns == 0; }
};

/// May miss a dead cell, but never calls an informative one dead.
InformationGain information_gain(const KnownBoard& known, const LayoutCount& counts, CellIndex cell);

}  // namespace gridpilot::minesweeper
