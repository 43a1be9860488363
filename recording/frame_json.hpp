#pragma once

#include "play/json.hpp"
#include "recording/replay.hpp"

namespace gridpilot::recording {

/// As `replay --json` prints it. `difference` is from `difference_in`.
Json json_of_frame(const ReplayedFrame& frame, const std::string& difference);

}  // namespace gridpilot::recording
