#include <spdlog/spdlog.h>

#include "capture/x11/window_capture.hpp"
#include "input/x11/xtest_device.hpp"
#include "platform/console.hpp"
#include "platform/diagnosis.hpp"
#include "platform/x11/desktop.hpp"
#include "play/backend_choice.hpp"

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

/// X11 comes first because it needs no dialog, and its guard can check more.
Backend connect_on_wayland(const BackendRequest& request) {
    Backend xwayland;
    try {
        xwayland = connect_x11();
    } catch (const Error& absence) {
        spdlog::debug("{}", absence.what());
        return connect_portal(request);
    }
    if (request.shows_game(xwayland)) return xwayland;
    try {
        return connect_portal(request);
    } catch (const MissingLibrary& absence) {
        spdlog::warn("{}", absence.what());
    } catch (const NoDesktop& absence) {
        spdlog::debug("{}", absence.what());
    }
    return xwayland;
}

}  // namespace

std::vector<std::string> backend_choices() {
    return {"auto", "x11", "portal"};
}

Backend connect_backend(const BackendRequest& request) {
    if (request.choice == "portal") return connect_portal(request);
    const bool on_wayland = !environment_variable("WAYLAND_DISPLAY").empty();
    return request.choice == "auto" && on_wayland ? connect_on_wayland(request) : connect_x11();
}

}  // namespace gridpilot
