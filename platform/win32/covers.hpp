#pragma once

#include <vector>

#include "platform/win32/win32.hpp"

namespace gridpilot::win32 {

/// The parts of a screen area that windows above this one cover.
std::vector<Rect> covers_of(HWND window, const Rect& area);

}  // namespace gridpilot::win32
