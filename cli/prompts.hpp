#pragma once

#include <vector>

#include "platform/desktop.hpp"

// Questions to the user, on stderr.
namespace gridpilot::cli {

/// Whether someone is at a terminal to answer.
bool can_ask();

/// Lists the windows, and takes the number of one. Throws a `bad_input` error for any other answer.
WindowInfo ask_for_window(const std::vector<WindowInfo>& windows);

bool ask_to_learn(const WindowInfo& window);

}  // namespace gridpilot::cli
