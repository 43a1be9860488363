#pragma once

#include <functional>

#include "hints/reviewer.hpp"
#include "recording/replay.hpp"

namespace gridpilot::cli {

/// For a frame with a board. Cells that are now unread are as the recording has them.
Observation observe_frame(const recording::ReplayedFrame& frame);

/// Has the frames of a replay reviewed. The moves made on a board show only on the next, so each frame is
/// held back until then.
class FrameReviews {
public:
    /// A frame with no board gets an empty review.
    using Report = std::function<void(recording::ReplayedFrame, const Review&)>;

    FrameReviews(Json game_flags, Report report)
        : game_flags_(std::move(game_flags)), report_(std::move(report)) {}

    /// Throws a `bad_input` error if the frame's game has no review.
    void add(const recording::ReplayedFrame& frame);
    void finish() { report_held(nullptr); }

private:
    void report_held(const PlayedBoard* next);

    Json game_flags_;
    Report report_;
    std::unique_ptr<Reviewer> reviewer_;
    std::vector<recording::ReplayedFrame> held_;  ///< Only the first may have a board.
};

}  // namespace gridpilot::cli
