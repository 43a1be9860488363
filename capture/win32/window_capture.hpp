#pragma once

#include <memory>

#include "capture/frame_source.hpp"
#include "platform/desktop.hpp"

namespace gridpilot::win32 {

std::unique_ptr<FrameSource> capture_window(WindowId window);

}  // namespace gridpilot::win32
