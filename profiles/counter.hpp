#pragma once

#include "board/geometry.hpp"

namespace gridpilot {

/// Where a Minesweeper shows its mine count.
struct Counter {
    Anchor corner;   ///< The top left of its box.
    RealPoint size;  ///< Of the box, in cells.
};

}  // namespace gridpilot
