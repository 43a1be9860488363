#pragma once

#include <string>

namespace gridpilot::recording {

/// The replay page before and after its frames: the markup with its style written in, then the script.
std::string page_start();
std::string page_end();

}  // namespace gridpilot::recording
