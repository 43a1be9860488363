#pragma once

#include <memory>

#include "capture/frame_source.hpp"
#include "platform/wayland/shared_desktop.hpp"

namespace gridpilot::wayland {

/// The desktop must outlive it. A window goes on showing while it is covered or minimised.
std::unique_ptr<FrameSource> capture_stream(SharedDesktop& desktop);

}  // namespace gridpilot::wayland
