#pragma once

#include <deque>
#include <optional>

#include "platform/clock.hpp"

namespace gridpilot::snake {

/// The time from move to move, lately: it follows a game that speeds up, and shrugs off a late frame.
class TickMeter {
public:
    /// Some games move at once on a turn, so turns count only until there is something better.
    void note(Duration since_last, std::size_t moves, bool turned);

    [[nodiscard]] std::optional<Duration> tick() const;

private:
    std::deque<Duration> straight_;
    std::optional<Duration> last_;
};

}  // namespace gridpilot::snake
