#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/input_sink.hpp"
#include "play/play_log.hpp"

namespace gridpilot::recording {

/// What a player made of a frame.
struct FrameResult {
    Board board;
    std::optional<Json> plan;
    std::optional<Outcome> outcome;  ///< If the game ended at this frame.
};

/// One frame to replay.
struct RecordedFrame {
    std::string name;
    cv::Mat pixels;
    Duration time{};
    std::optional<Detection> detection;
    std::string error;         ///< Why there is no detection.
    bool found_anew = false;   ///< The detection is not the last frame's.
    bool starts_game = false;  ///< Nothing that a player has learnt from earlier frames of a game holds.

    // From a recording.
    std::optional<FrameResult> recorded;
    bool masked = false;
    std::vector<Delivery> deliveries;  ///< What became of each input after this frame.
    std::vector<Click> clicks;         ///< Those of them that were sent.
    bool watched = false;              ///< The user played it.
    std::optional<Point> pointer;      ///< The cell under the user's.
};

/// Frames in order, one in memory at a time: a recording, or plain screenshots.
class FrameSequence {
public:
    virtual ~FrameSequence() = default;

    /// Nothing at the end.
    virtual std::optional<RecordedFrame> next() = 0;
};

}  // namespace gridpilot::recording
