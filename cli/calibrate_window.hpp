#pragma once

#include <optional>
#include <string>

#include "platform/desktop.hpp"

namespace gridpilot::cli {

/// The window that --window names, or else the one that the user picks from a list. Calibration clicks and
/// types in it, so it is never guessed.
WindowInfo window_to_learn(Desktop& desktop, const std::optional<std::string>& text);

bool is_browser(const WindowInfo& window);

/// A profile's name from a program's class or a page's title, such as "my-kmines".
std::string profile_name_for(const WindowInfo& window);

}  // namespace gridpilot::cli
