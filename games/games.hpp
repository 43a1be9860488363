#pragma once

namespace gridpilot {

/// Call it once, before anything is loaded or detected.
void register_games();

}  // namespace gridpilot
