#pragma once

#include <optional>

#include "solver/minesweeper/decision.hpp"
#include "solver/minesweeper/known_board.hpp"

namespace gridpilot::minesweeper {

struct Guess {
    CellIndex cell = 0;
    Reason reason = Reason::safest;
    double safety = 0;
    std::optional<double> win_chance;
};

}  // namespace gridpilot::minesweeper
