#pragma once

#include <optional>

#include "play/stage.hpp"
#include "vision/grid_locator.hpp"
#include "vision/learn/fitting.hpp"

namespace gridpilot::minesweeper {

struct LearnOptions {
    SearchHints hints;
    std::optional<int> mines;
    std::optional<std::string> restart;  ///< As `restart_steps` takes it.
    bool in_browser = false;
    Duration time_limit{};
};

/// What a run of games has shown.
struct Learnt {
    std::vector<Example> examples;
    Profile settings;  ///< Rules and controls, and no looks.
};

/// Learns the Minesweeper in a window by playing it, with no labels and no knowledge of any skin. Throws a
/// `no_board` error, within the time limit, if the window does not behave like one.
Learnt learn_by_playing(const Stage& stage, const LearnOptions& options);

}  // namespace gridpilot::minesweeper
