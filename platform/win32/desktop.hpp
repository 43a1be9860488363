#pragma once

#include <memory>

#include "platform/desktop.hpp"

namespace gridpilot::win32 {

std::unique_ptr<Desktop> connect_desktop();

}  // namespace gridpilot::win32
