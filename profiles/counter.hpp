#pragma once

#include "board/geometry.hpp"

namespace gridpilot {

/// Where a Minesweeper shows its mine count. The box may be roomy, as long as no other number is in it.
struct Counter {
    Anchor corner;          ///< The top left of its box.
    RealPoint size;         ///< Of the box, in cells.
    bool fraction = false;  ///< It shows "3 / 40", flags and mines, and not the mines less the flags.
};

}  // namespace gridpilot
