#pragma once

#include <string_view>

namespace gridpilot::recording {

/// The replay page before and after its frames: the markup and style, then the script.
std::string_view page_start();
std::string_view page_end();

}  // namespace gridpilot::recording
