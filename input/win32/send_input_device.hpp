#pragma once

#include <memory>

#include "input/input_device.hpp"

namespace gridpilot::win32 {

std::unique_ptr<InputDevice> open_input_device();

}  // namespace gridpilot::win32
