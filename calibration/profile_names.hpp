#pragma once

#include "play/backend.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {

bool is_browser(const WindowInfo& window);

/// A name for a window's profile, such as "my-kmines", from its program's class or its page's title. Two
/// games may share those, so the name of an existing profile is given only if that fits these pixels.
std::string free_name_for(const WindowInfo& window, const cv::Mat& pixels, const SearchHints& hints);

}  // namespace gridpilot
