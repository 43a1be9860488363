#pragma once

#include <optional>

#include "solver/minesweeper/decision.hpp"
#include "solver/minesweeper/layout_count.hpp"

namespace gridpilot::minesweeper {

struct Guess {
    CellIndex cell = 0;
    Reason reason = Reason::safest;
    double safety = 0;
    std::optional<double> win_chance;
};

/// The cell least likely to be a mine; among equals, the one most likely to have no mine around it.
std::optional<Guess> safest_guess(const KnownBoard& known, const LayoutCount& counts);

/// A cell of a 50/50 that no other move can ever settle. Its risk must be run some time, and running it now
/// may show something that saves another guess.
std::optional<Guess> forced_guess(const KnownBoard& known, const LayoutCount& counts);

/// Whether this cell is in such a 50/50.
bool is_forced(const KnownBoard& known, const LayoutCount& counts, CellIndex cell);

/// Whether nothing outside a component can tell anything about it, or learn anything from it: it has a fixed
/// number of mines and no other covered cell beside it. Such a component is a game of its own.
bool is_sealed(const KnownBoard& known, const LayoutCount& counts, const Sweep& sweep);

}  // namespace gridpilot::minesweeper
