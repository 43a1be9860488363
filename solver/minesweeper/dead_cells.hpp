#pragma once

#include "solver/minesweeper/census.hpp"

namespace gridpilot::minesweeper {

/// What opening a cell may tell, judged from its surroundings alone.
struct Prospect {
    /// Its undecided neighbours, less each set of them whose mines some clue already counts.
    int news = 0;
    /// Roughly, the chance that those are all clear, which would prove them safe.
    double all_clear = 0;

    /// A dead cell can show only one number, so opening it tells nothing.
    [[nodiscard]] bool is_dead() const { return news == 0; }
};

/// May take a dead cell for a living one, never the reverse.
Prospect prospect_of(const Field& field, const Census& census, Spot spot);

}  // namespace gridpilot::minesweeper
