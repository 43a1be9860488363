#pragma once

#include "games/minesweeper/sight/seen_looks.hpp"

// A marked look gets the kind that its shape suggests and the rules allow, if that is far likelier than all
// others.
namespace gridpilot::minesweeper {

/// Those whose shapes leave no doubt, which needs nothing to be known of the blank looks.
void label_plain_marks(SeenLooks& seen);

/// The rest. Returns how many cells have a plain shape that breaks the rules, which on a real board none has.
int label_other_marks(SeenLooks& seen);

}  // namespace gridpilot::minesweeper
