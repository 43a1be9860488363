#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "board/action.hpp"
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
    bool flags_to_win = false;    ///< The game counts a win only once every mine is flagged.
    std::optional<Button> chord;  ///< The button that opens all around a number whose mines are flagged.

    std::chrono::milliseconds settle{20};         ///< How long a board must read the same to be acted on.
    std::chrono::milliseconds click_interval{0};  ///< The least time between clicks.
    std::chrono::milliseconds game_interval{0};   ///< Between first clicks, where the clock seeds the board.
    std::chrono::milliseconds dialog_wait{1500};  ///< How late after a win a dialog may open.
};

}  // namespace gridpilot
