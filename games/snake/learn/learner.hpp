#pragma once

#include <optional>

#include "play/stage.hpp"
#include "profiles/profile.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {

struct SnakeLearnOptions {
    SearchHints hints;
    Time deadline;
    std::optional<Action> restart;  ///< What the user says starts a new game; it is tried first.
};

/// Learns a game of snake by playing it: its colours and board from motion, then its keys, tick and growth,
/// and what starts it again. The profile has no name yet. Throws a `no_board` error if the window shows no
/// snake that can be steered, or the deadline comes first.
Profile learn_snake(const Stage& stage, const SnakeLearnOptions& options);

}  // namespace gridpilot
