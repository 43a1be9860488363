#pragma once

#include "recording/redaction.hpp"
#include "recording/replay.hpp"

namespace gridpilot::recording {

/// "flag [1, 2]; open [3, 4] and [5, 6]", "move RRU", "won" or "nothing".
std::string describe_decision(const ReplayedFrame& frame, const FrameResult& result);

/// The cells that now read otherwise than the recording says.
std::vector<Point> changed_cells(const ReplayedFrame& frame);

/// How a frame now reads or decides otherwise than its recording says, as a clause; empty if it does not.
std::string difference_in(const ReplayedFrame& frame, bool compare_decisions);

/// As `replay --json` prints it, with that difference.
Json json_of_frame(const ReplayedFrame& frame, const std::string& difference);

/// For a frame with a board. A page is passed on like a recording, so a screenshot is trimmed like one.
Crop shareable_picture(const ReplayedFrame& frame);

/// Why a plain screenshot could not be played, as a sentence; empty if it could. In a recording, faults are
/// part of what happened.
std::string fault_in(const ReplayedFrame& frame);

}  // namespace gridpilot::recording
