#include "capture/win32/window_capture.hpp"
#include "input/win32/send_input_device.hpp"
#include "platform/win32/desktop.hpp"
#include "play/backend.hpp"

namespace gridpilot {
namespace {

Backend connect_win32() {
    Backend backend{.name = "Win32",
                    .desktop = win32::connect_desktop(),
                    .open_input = win32::open_input_device,
                    .checks = {.position = true, .stacking = true, .focus = true, .user_input = true}};
    backend.capture = win32::capture_window;
    return backend;
}

}  // namespace

std::vector<BackendFactory> backend_factories() {
    return {connect_win32};
}

}  // namespace gridpilot
