#include "solver/minesweeper/decision.hpp"

#include <algorithm>
#include <cmath>

namespace gridpilot::minesweeper {

std::string percent_text(double chance) {
    const long tenths = chance >= 1 ? 1000 : std::min(std::lround(chance * 1000), 999L);
    return std::to_string(tenths / 10) + (tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10)) + "%";
}

std::string explain(const Decision& decision) {
    const bool several = decision.open.size() > 1;
    const std::string odds = "No cell is sure to be safe; this one is " +
                             std::string(decision.exact ? "" : "about ") + percent_text(decision.safety) +
                             " safe";
    switch (decision.reason) {
        case Reason::finished:
            return "No cell is left to open.";
        case Reason::first_click:
            return decision.guess
                       ? odds + ", like any other, and a corner is the most likely to open an area."
                       : "The first click is never a mine, and this is the best place to start.";
        case Reason::chains:
            return several ? "The numbers prove these cells safe." : "The numbers prove this cell safe.";
        case Reason::counting:
            return std::string("No layout of mines that fits the board has one in ") +
                   (several ? "these cells." : "this cell.");
        case Reason::lowest_ratio:
            return odds + ", and its chains have the fewest mines per cell.";
        case Reason::safest:
            return odds + ", and no other is safer.";
        case Reason::forced_guess:
            return odds + ", and no move elsewhere can ever settle it, so waiting gains nothing.";
        case Reason::lookahead:
            return odds + ", and what it may show leaves the best chance of winning.";
        case Reason::endgame:
            return odds + (decision.win_chance ? ", and perfect play from it wins " +
                                                     percent_text(*decision.win_chance) + " of games."
                                               : ", and wins the most of the layouts that are left.");
    }
    return {};
}

}  // namespace gridpilot::minesweeper
