#pragma once

#include <deque>

#include "board/error.hpp"
#include "play/board_feed.hpp"

namespace gridpilot::snake {

/// Times a snake by how often new cells show it, which needs no tracker. The tracker's own clock cannot be
/// asked about a snake that is too fast to follow: it takes several moves, or whole games, for one.
class PaceMeter {
public:
    void note(const Seen& seen);

    /// The usual time for a cell, once enough have been entered.
    [[nodiscard]] std::optional<Duration> tick() const;

private:
    std::optional<Time> last_entry_;
    std::deque<Duration> intervals_;
};

/// Nothing if the tick leaves time for a key.
std::optional<Error> too_fast_error(Duration tick);

}  // namespace gridpilot::snake
