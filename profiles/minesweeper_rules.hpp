#pragma once

#include <vector>

#include "board/point.hpp"
#include "board/rules.hpp"

namespace gridpilot {

struct StandardSize {
    Size board;
    int mines = 0;
};

/// A Minesweeper profile's `rules`.
struct MinesweeperRules {
    FirstClick first_click = FirstClick::safe;
    std::vector<StandardSize> sizes;
};

}  // namespace gridpilot
