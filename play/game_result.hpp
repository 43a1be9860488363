#pragma once

#include <cstdint>
#include <string_view>

#include "play/json.hpp"

namespace gridpilot {

enum class Outcome : std::uint8_t { won, lost, stopped };

constexpr std::string_view name_of(Outcome outcome) {
    if (outcome == Outcome::won) return "won";
    return outcome == Outcome::lost ? "lost" : "stopped";
}

struct GameResult {
    Outcome outcome = Outcome::stopped;
    Size board;
    double seconds = 0;             ///< From the first input to the final board.
    Json details = Json::object();  ///< The game's own fields in the output of `play --json`.
    std::string summary;            ///< The same for people: "177 clicks, 2 guesses".
    bool surprised = false;         ///< The game did not behave as its profile says.
    bool went_far = false;          ///< So far that its profile is not to blame if its end is unclear.

    [[nodiscard]] bool casts_doubt() const { return surprised || (outcome == Outcome::stopped && !went_far); }
};

}  // namespace gridpilot
