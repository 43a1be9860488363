#pragma once

#include <functional>

#include "input/input_sink.hpp"
#include "play/board_feed.hpp"
#include "play/game_result.hpp"

namespace gridpilot {

/// Receives what a player sees, decides and does, on the player's thread; this one keeps nothing. A player's
/// plans depend only on its options and on what is logged here, which is what lets a recording be replayed.
class PlayLog {
public:
    virtual ~PlayLog() = default;

    /// The pixels are valid only during the call.
    virtual void saw(const Seen& /*seen*/) {}

    /// The plan adopted at the last frame. One that fills in for a worker's late plan has the field
    /// "stopgap".
    virtual void planned(const Json& /*plan*/) {}

    /// What else the player went by at the last frame. It is worked out only for a log that shows it.
    virtual void noted(const std::function<Json()>& /*fields*/) {}

    /// Of a user who plays: the cell under the pointer when the last frame appeared.
    virtual void pointed_at(Point /*cell*/) {}

    virtual void sent(const Action& /*action*/, Delivery /*delivery*/) {}
    virtual void game_ended(const GameResult& /*result*/) {}
};

}  // namespace gridpilot
