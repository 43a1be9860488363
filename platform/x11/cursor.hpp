#pragma once

#include "platform/x11/connection.hpp"

namespace gridpilot::x11 {

/// Told by its outline, since programs make their cursors from pictures and give them no name.
bool cursor_is_i_beam(const Connection& x);

}  // namespace gridpilot::x11
