#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/grid.hpp"

namespace gridpilot::minesweeper {

enum class Reason : std::uint8_t {
    finished,      ///< Every cell still covered is a mine.
    first_click,   ///< Nothing is open yet.
    chains,        ///< The numbers beside these cells prove them safe.
    counting,      ///< No layout that fits has a mine there.
    lowest_ratio,  ///< The guess of `chains`.
    safest,        ///< No cell is less likely to be a mine.
    forced_guess,  ///< No other move can ever settle this one.
    lookahead,     ///< The best chance of surviving this click and the ones after it.
    endgame,       ///< The best chance of winning, from a search of every layout.
};

struct Decision {
    /// Every safe cell, in reading order, or else one guess. Empty only when the game is finished.
    std::vector<Point> open;
    /// Every cell known to be a mine, flagged or not, in reading order.
    std::vector<Point> mines;
    /// False for a first click that the rules make safe.
    bool guess = false;
    /// False if a budget cut a count short, or if the mine count is unknown. The chances are then estimates
    /// and a proof may have been missed, but what is called safe or a mine is still certain.
    bool exact = true;
    Reason reason = Reason::finished;
    double safety = 1;                 ///< The chance that the move is survived.
    std::optional<double> win_chance;  ///< With perfect play, where the endgame search knows it.
};

struct Analysis {
    Decision decision;
    /// The chance of a mine in each cell; none for an open one. Only a proof gives exactly 0 or 1.
    Grid<std::optional<double>> probabilities;
};

/// "87.5%". Only a certainty is called 100%.
std::string percent_text(double chance);

/// Why this is the move: one sentence for a player.
std::string explain(const Decision& decision);

}  // namespace gridpilot::minesweeper
