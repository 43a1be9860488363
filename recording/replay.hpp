#pragma once

#include <functional>

#include "play/player.hpp"
#include "recording/frame_sequence.hpp"

namespace gridpilot::recording {

struct ReplayedFrame {
    RecordedFrame source;
    FrameResult result;
    Json notes = Json::object();  ///< What else the player went by.
    std::string error;            ///< Why the player could not go on here.
    bool last = false;
};

/// Runs the live players over some frames, with no display and no waiting, and reports each frame in turn.
void replay(FrameSequence& frames, const PlayOptions& options,
            const std::function<void(const ReplayedFrame&)>& report);

}  // namespace gridpilot::recording
