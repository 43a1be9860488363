#pragma once

#include "games/minesweeper/plan.hpp"
#include "solver/minesweeper/decision.hpp"

namespace gridpilot::minesweeper {

struct ClickStyle {
    bool flag_mines = false;  ///< Flag every proved mine, and not only those that a chord needs.
    bool chord = false;       ///< The game can open all around a number at one click.
};

/// The next batch of clicks for a decision. A game's time goes into its clicks, so a safe cell that an
/// opening may soon uncover is left for a later batch, and chords are used where they save more than their
/// flags cost.
Plan plan_clicks(const Board& board, const Decision& decision, const ClickStyle& style);

}  // namespace gridpilot::minesweeper
