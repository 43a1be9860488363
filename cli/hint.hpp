#pragma once

#include "cli/observation.hpp"

namespace gridpilot::cli {

struct HintFlags {
    ObservationFlags observation;
    std::optional<std::string> strategy;

    // Minesweeper.
    std::optional<int> mines;
    std::optional<int> effort;
    std::optional<std::string> first_click;
    bool trust_flags = false;
    bool partial = false;

    // Snake.
    std::optional<std::string> head;
    std::optional<int> growth;
    bool wrap = false;
    bool tail_entry = false;
};

/// Each prints its game's hint for a board with no unread cells.
void hint_minesweeper(const HintFlags& flags, const Observation& seen);
void hint_snake(const HintFlags& flags, const Observation& seen);

}  // namespace gridpilot::cli
