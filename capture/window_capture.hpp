#pragma once

#include <memory>

#include "capture/frame_source.hpp"
#include "platform/desktop.hpp"

namespace gridpilot {

/// Frames of one window's client area. The desktop must outlive the source.
std::unique_ptr<FrameSource> capture_window(Desktop& desktop, WindowId window);

}  // namespace gridpilot
