#pragma once

#include "calibration/draft.hpp"
#include "calibration/learner.hpp"
#include "play/live_window.hpp"

namespace gridpilot {

/// What came of learning a window.
struct Lesson {
    Draft draft;  ///< It has been saved.
    std::optional<Geometry> board;
    std::optional<GameResult> game;  ///< The last one, if it was won.
    std::optional<Error> failure;    ///< If it stopped short, with enough for a profile.
};

/// Learns a game by playing it, and saves that: in `draft` if one is given, or else among the user's own
/// profiles. Throws a `no_board` error if too little was proved. A failure saves a picture of the window.
Lesson learn_window(LiveWindow& live, const WindowInfo& window, Game game, LearnOptions options,
                    std::optional<Draft> draft);

}  // namespace gridpilot
