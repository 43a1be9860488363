#pragma once

#include "board/cell.hpp"
#include "solver/minesweeper/clicks/click_weights.hpp"
#include "solver/minesweeper/decision.hpp"

namespace gridpilot::minesweeper {

struct ClickStyle {
    bool flag_mines = false;  ///< Flag every proved mine, and not only those that a chord needs.
    bool chord = false;       ///< The game can open all around a number at one click.
    /// Fewer clicks are worth twice the batches, as where no batch waits for the board to settle.
    bool patient = false;
};

/// The cells to click next, in the order in which they are clicked.
struct Clicks {
    std::vector<Point> unflag;
    std::vector<Point> flag;
    std::vector<Point> chord;  ///< Numbers whose covered neighbours all open at one click.
    std::vector<Point> open;
};

const ClickWeights& weights_for(const ClickStyle& style);

/// The next batch for a decision. It opens only the decision's cells and flags only its mines, so it adds no
/// risk. A game's time goes into its clicks, so it leaves what a later chord or opening may do for less.
Clicks plan_clicks(const Board& board, const Decision& decision, const ClickStyle& style,
                   const ClickWeights& weights);

inline Clicks plan_clicks(const Board& board, const Decision& decision, const ClickStyle& style) {
    return plan_clicks(board, decision, style, weights_for(style));
}

}  // namespace gridpilot::minesweeper
