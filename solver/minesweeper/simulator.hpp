#pragma once

#include "solver/batch.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot::minesweeper {

/// The most mines that leave room for what the first click promises.
int most_mines(Size size, FirstClick first_click);

/// Plays games with no screen, for `play_batch`; a step is a click. `settings.mines` must be given, and at
/// most `most_mines`.
GamePlayer simulated_player(Size size, const Settings& settings);

}  // namespace gridpilot::minesweeper
