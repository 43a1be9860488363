#pragma once

#include "play/calibration/minesweeper/learner.hpp"
#include "play/calibration/minesweeper/lesson.hpp"

namespace gridpilot::minesweeper {

/// What the games played so far add up to. It is worked out afresh after each, so that a look which was once
/// taken for a mine does not stay one.
struct Findings {
    Legend legend;  ///< With the looks that show only at a game's end.
    std::optional<int> mines;
    int wins = 0;
    int losses = 0;
    FirstClick first_click = FirstClick::any;
    bool flags_to_win = false;
};

/// Also adds to `in_play` the numbers that the games' last boards prove.
Findings review(std::span<const LessonResult> lessons, const LookBook& looks, std::optional<int> told_mines,
                Legend& in_play);

/// Whether the last games all had their mines in the same places.
bool repeats_its_layout(std::span<const LessonResult> lessons, const Legend& legend);

}  // namespace gridpilot::minesweeper
