#pragma once

#include "games/minesweeper/learn/trial_game.hpp"

namespace gridpilot::minesweeper {

/// What the games played so far add up to. It is worked out afresh after each, so that a look which was once
/// taken for a mine does not stay one.
struct LearntRules {
    LabelSolver labels;  ///< With the looks that show only at a game's end.
    std::optional<int> mines;
    int wins = 0;
    int losses = 0;
    FirstClick first_click = FirstClick::any;
    std::optional<bool> flags_to_win;  ///< Not known without a win.
};

/// Also adds to `in_play` the numbers that the games' last boards prove.
LearntRules infer_rules(std::span<const TrialResult> trials, const CellClusters& looks,
                        std::optional<int> stated_mines, LabelSolver& in_play);

/// Whether the last games all had their mines in the same places.
bool repeats_its_layout(std::span<const TrialResult> trials, const LabelSolver& labels);

}  // namespace gridpilot::minesweeper
