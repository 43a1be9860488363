#pragma once

#include <optional>
#include <vector>

#include "capture/frame_source.hpp"
#include "vision/detection.hpp"

namespace gridpilot {

/// A frame and what was read in it. Its time is the frame's own, so that a recording gives the same.
struct Seen {
    Frame frame;
    Detection detection;
    Board board;
    Board before;      ///< In the frame before; empty if the board has just been found in another place.
    Time last_change;  ///< Of the first frame that read like this one.
};

/// The input that a player has just sent, as far as it bears on the board to wait for.
struct Batch {
    Board before;
    std::vector<Point> expected;  ///< The cells that it must change.
    bool whole = false;           ///< All of the plan was sent.
    bool may_end = false;         ///< It may have ended the game in a way that hides the board.
    Time deadline = Time::min();  ///< After this, a game that moves by itself is wanted even if it has not.
};

/// The next board that can be trusted, live or recorded. A player cannot tell which.
class BoardFeed {
public:
    virtual ~BoardFeed() = default;

    /// Blocks, and logs the frame that it hands on, which is valid until the next is grabbed. Null if a
    /// dialog, or what may be the game's end, has hidden the board. A stop, a failure and the end of a
    /// recording arrive as exceptions.
    virtual const Seen* next(const Batch& batch) = 0;

    /// Says that the last board made no sense, and so may have moved. If it has, it is read again there.
    virtual void relocate() {}

    /// How long the answer to the last board may wait for a worker's plan; nothing if that is to be passed
    /// over.
    [[nodiscard]] virtual std::optional<Duration> time_for_plan(Duration usual) const { return usual; }
};

}  // namespace gridpilot
