#pragma once

#include <memory>

#include "input/input_device.hpp"
#include "platform/wayland/shared_desktop.hpp"

namespace gridpilot::wayland {

/// The desktop must outlive it. Throws a `platform` error if the user has not allowed remote interaction.
std::unique_ptr<InputDevice> open_input_device(SharedDesktop& desktop);

}  // namespace gridpilot::wayland
