#pragma once

#include "input/input_device.hpp"
#include "platform/desktop.hpp"

namespace gridpilot {

/// A Wayland desktop may hold input back until the user has allowed remote control, and then deliver it to
/// whatever is in front. So this moves the pointer onto a window and back, presses nothing, and returns once
/// the move has arrived. Throws a `platform` error if it never does, and a `stopped` error if the user says
/// so.
void await_remote_control(Desktop& desktop, WindowId window, InputDevice& device, Clock& clock);

}  // namespace gridpilot
