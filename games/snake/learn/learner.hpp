#pragma once

#include "calibration/learner.hpp"

namespace gridpilot::snake {

/// Learns a game of snake by playing it: its colours and board from motion, then its keys, tick and growth,
/// and what starts it again. Throws a `no_board` error if the window shows no snake that can be steered, or
/// the time runs out.
Learnt learn_by_playing(Session& session, const LearnOptions& options);

extern const Learner learner;

}  // namespace gridpilot::snake
