#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/input_sink.hpp"
#include "play/journal.hpp"

namespace gridpilot::recording {

/// What a player made of a frame.
struct Verdict {
    Board board;
    std::optional<Plan> plan;
    std::optional<Outcome> outcome;  ///< If the game ended at this frame.

    void add(const Plan& more) {
        const std::string earlier = plan ? plan->moves : "";
        plan = more;
        plan->moves.insert(0, earlier);
    }
};

/// One frame to replay.
struct Shot {
    std::string name;
    cv::Mat pixels;
    Duration time{};
    std::optional<Sighting> sighting;
    std::string error;         ///< Why there is no sighting.
    bool found_anew = false;   ///< The sighting is not the last frame's.
    bool starts_game = false;  ///< Nothing that a player has learnt from earlier frames of a game holds.

    // From a recording.
    std::optional<Verdict> recorded;
    bool masked = false;
    std::vector<Delivery> deliveries;  ///< What became of each input after this frame.
};

/// Frames in order, one in memory at a time: a recording, or plain screenshots.
class Reel {
public:
    virtual ~Reel() = default;

    /// Nothing at the end. Sightings point to profiles that last as long as the reel.
    virtual std::optional<Shot> next() = 0;
};

}  // namespace gridpilot::recording
