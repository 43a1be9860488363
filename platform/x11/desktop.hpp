#pragma once

#include <memory>

#include "platform/desktop.hpp"

namespace gridpilot::x11 {

/// Throws a `platform` error that says why there is no display.
std::unique_ptr<Desktop> connect_desktop();

}  // namespace gridpilot::x11
