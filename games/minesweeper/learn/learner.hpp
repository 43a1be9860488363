#pragma once

#include "calibration/learner.hpp"

namespace gridpilot::minesweeper {

/// Learns the Minesweeper in a window by playing it, with no labels and no knowledge of any skin.
Learnt learn_by_playing(Session& session, const LearnOptions& options);

extern const Learner learner;

}  // namespace gridpilot::minesweeper
