#pragma once

#include <memory>

#include "input/input_device.hpp"
#include "input/input_sink.hpp"
#include "platform/clock.hpp"
#include "platform/desktop.hpp"

namespace gridpilot {

/// The real mouse and keyboard, behind the one guard that all input passes. It refuses an action unless the
/// game is where the frame showed it, has the focus, and is topmost at the pixel, with no modifier key down
/// and no dialog in the way. While it lives, Escape and Ctrl+C stop the run, and so does real mouse movement
/// after the first input. The desktop must outlive it.
std::unique_ptr<InputSink> guarded_input(Desktop& desktop, WindowId game, std::unique_ptr<InputDevice> device,
                                         Clock& clock);

}  // namespace gridpilot
