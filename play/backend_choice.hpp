#pragma once

#include "play/backend.hpp"

namespace gridpilot {

struct BackendRequest {
    std::string choice = "auto";  ///< One of `backend_choices`.
    bool input = false;
    /// Input may be sent although only a whole monitor is shared.
    bool whole_screen = false;
    /// The user's name for the game's window, if they gave one.
    std::optional<std::string> window;
    /// The portal is to remember the window, and unless one is named the last will do. Not for a command that
    /// would click in any window.
    bool remembers = false;
    /// Whether the game is among XWayland's windows. It is asked only on a Wayland desktop.
    std::function<bool(const Backend&)> shows_game = [](const Backend&) { return true; };
};

/// "auto", the platform's own backend, and on Linux "portal".
std::vector<std::string> backend_choices();

/// On Wayland the portal, unless XWayland shows the game; else the platform's own. Throws a `platform` error
/// that says why the desktop cannot be had. The build picks the file that defines these two.
Backend connect_backend(const BackendRequest& request = {});

/// Asks the user to share the game. Throws `NoDesktop` if there is no portal, or this build cannot use one.
Backend connect_portal(const BackendRequest& request);

}  // namespace gridpilot
