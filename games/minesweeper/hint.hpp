#pragma once

#include "hints/advice.hpp"

namespace gridpilot::minesweeper {

/// For a board with no unread cells.
Advice advise(const Observation& seen, const std::string& strategy, const Json& flags);

}  // namespace gridpilot::minesweeper
