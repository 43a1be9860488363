#pragma once

#include <functional>

#include "platform/desktop.hpp"
#include "profiles/profile.hpp"

namespace gridpilot {

bool is_browser(const WindowInfo& window);

/// A name for a window's profile, such as "my-kmines", from its program's class or its page's title. Two
/// games may share those, so the name of an existing profile is given only if `is_same_game` accepts it.
std::string free_name_for(const WindowInfo& window, const std::function<bool(const Profile&)>& is_same_game);

}  // namespace gridpilot
