#pragma once

#include "hints/marks.hpp"

namespace gridpilot {

/// The undecided cells that touch no number. All have one chance of a mine, so one figure does for them.
struct Interior {
    double chance = 0;
    Point middle;  ///< The one that is farthest from any other kind of cell.
};

bool is_interior(const Board& board, const Marks& marks, Point cell);

std::optional<Interior> interior_of(const Board& board, const Marks& marks);

}  // namespace gridpilot
