#pragma once

#include <memory>

#include "capture/frame_source.hpp"
#include "platform/desktop.hpp"

namespace gridpilot::x11 {

std::unique_ptr<FrameSource> capture_window(Desktop& desktop, WindowId window);

}  // namespace gridpilot::x11
