#pragma once

#include <memory>

#include "input/input_device.hpp"

namespace gridpilot::x11 {

std::unique_ptr<InputDevice> open_input_device();

}  // namespace gridpilot::x11
