#include "capture/x11/window_capture.hpp"
#include "input/x11/xtest_device.hpp"
#include "platform/x11/desktop.hpp"
#include "play/backend.hpp"

namespace gridpilot {
namespace {

Backend connect_x11() {
    Backend backend{.name = "X11",
                    .desktop = x11::connect_desktop(),
                    .open_input = x11::open_input_device,
                    .checks = {.position = true, .stacking = true, .focus = true, .user_input = true}};
    backend.capture = [desktop = backend.desktop.get()](WindowId id) {
        return x11::capture_window(*desktop, id);
    };
    return backend;
}

}  // namespace

std::vector<BackendFactory> backend_factories() {
    return {connect_x11};
}

}  // namespace gridpilot
