#pragma once

#include "games/minesweeper/sight/seen_looks.hpp"

namespace gridpilot::minesweeper {

/// Tells covered cells from zeros by the marks round them: a zero borders only numbers that can do without
/// it. Blank looks that could be either, or are no part of the game, stay unknown.
void label_blank_looks(SeenLooks& seen);

}  // namespace gridpilot::minesweeper
