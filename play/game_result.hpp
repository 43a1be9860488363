#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "board/point.hpp"

namespace gridpilot {

enum class Outcome : std::uint8_t { won, lost, stopped };

constexpr std::string_view name_of(Outcome outcome) {
    if (outcome == Outcome::won) return "won";
    return outcome == Outcome::lost ? "lost" : "stopped";
}

struct GameResult {
    bool begun = false;  ///< Whether there was a game to play; only then does it count.
    Outcome outcome = Outcome::stopped;
    Size board;
    double seconds = 0;  ///< From the first input to the final board.
    int inputs = 0;      ///< Minesweeper's clicks, or snake's keys.

    // Minesweeper.
    std::optional<int> mines;
    int guesses = 0;  ///< Not counting the first click.

    // Snake.
    int length = 0;
    int steps = 0;
    double tick_ms = 0;  ///< The measured time from move to move, at the end.
};

}  // namespace gridpilot
