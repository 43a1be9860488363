#include "capture/win32/window_capture.hpp"
#include "input/win32/send_input_device.hpp"
#include "platform/win32/desktop.hpp"
#include "play/backend_choice.hpp"

namespace gridpilot {

std::vector<std::string> backend_choices() {
    return {"auto", "win32"};
}

Backend connect_backend(const BackendRequest& /*request*/) {
    Backend backend{.name = "Win32",
                    .desktop = win32::connect_desktop(),
                    .open_input = win32::open_input_device,
                    .checks = {.position = true, .stacking = true, .focus = true, .user_input = true}};
    backend.capture = win32::capture_window;
    return backend;
}

}  // namespace gridpilot
