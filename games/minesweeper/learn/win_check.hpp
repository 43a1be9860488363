#pragma once

#include "games/minesweeper/learn/trial_game.hpp"

// What a game says to a board on which only mines seem to be left.
namespace gridpilot::minesweeper {

struct WinCheck {
    bool game_is_over = false;  ///< It shows a message, marks the mines itself, or takes no flag.
    bool took_flags = false;
    bool all_flagged = true;  ///< As far as the game has flags.
};

/// Flags the mines for as long as the game takes flags.
WinCheck check_win(const TrialContext& with, ChangeReader& reader, const std::vector<Point>& mines,
                   bool restarted);

/// Whether a click fails to take a flag off again.
bool ignores_flags(const TrialContext& with, const std::vector<Point>& mines);

}  // namespace gridpilot::minesweeper
