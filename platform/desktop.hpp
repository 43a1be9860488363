#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/point.hpp"

namespace gridpilot {

using WindowId = std::uint64_t;

struct WindowInfo {
    WindowId id = 0;
    std::string title;  ///< UTF-8, and anyone's text: pass it through `printable` to show it.
    std::string class_name;
    Rect client;  ///< In signed screen pixels, without the window manager's frame.
    bool minimised = false;
    std::string program;       ///< X11's wider class: "Chromium", where `class_name` is a web app's own.
    bool file_dialog = false;  ///< It opens, saves or prints a file. Only `dialogs_of` sets it.
};

struct Mouse {
    Point pixel;  ///< On the screen.
    bool button_down = false;
};

enum class DesktopKind : std::uint8_t {
    native,    ///< X11 or Windows, which shows all.
    xwayland,  ///< It shows only some of the desktop's windows.
    portal,    ///< It shows what the user has shared, and tells neither its title nor the user's keys.
};

/// The connection to the display. Use it, and all that is opened on it, from one thread.
class Desktop {
public:
    virtual ~Desktop() = default;

    /// Top-level windows, topmost first.
    virtual std::vector<WindowInfo> windows() = 0;

    /// Nothing once the window is closed.
    virtual std::optional<WindowInfo> window(WindowId id) = 0;

    /// Where the window is; nothing while it is not shown. Cheap enough to ask before every click.
    virtual std::optional<Rect> shown_at(WindowId id) {
        const auto info = window(id);
        return info && !info->minimised ? std::optional(info->client) : std::nullopt;
    }

    /// Empty once the window is closed. As cheap.
    virtual std::string title(WindowId id) { return window(id).value_or(WindowInfo{}).title; }

    /// The open dialogs that belong to a window, topmost first.
    virtual std::vector<WindowInfo> dialogs_of(WindowId id) = 0;

    /// The top-level window that keys go to; nothing while a menu or a lock screen holds the keyboard.
    virtual std::optional<WindowId> focused_window() = 0;

    /// The top-level window that a click on this screen pixel goes to; nothing where no monitor shows
    /// it, or while something holds the mouse.
    virtual std::optional<WindowId> window_at(Point screen_pixel) = 0;

    /// True only if the window is shown at `client`, has the focus and gets a click on this pixel, and no
    /// modifier is held. A system offers it if that is quicker than asking each in turn; false tells nothing.
    virtual bool takes_click(WindowId /*id*/, const Rect& /*client*/, Point /*screen_pixel*/) {
        return false;
    }

    /// Asks for the window to be restored, raised and focused. The system may refuse.
    virtual void bring_forward(WindowId id) = 0;

    /// "Ctrl", "Alt", "AltGr", "Shift" or "Super", while that key is down: it would change what input means.
    virtual std::optional<std::string_view> held_modifier() { return std::nullopt; }

    /// Nothing where the system does not tell.
    virtual std::optional<Mouse> mouse() { return std::nullopt; }

    /// Whether the pointer is an I-beam, as over a text field.
    virtual bool pointer_is_over_text() { return false; }

    /// Whether a lock screen or a screen saver stands between the user and the windows.
    virtual bool locked() { return false; }

    virtual DesktopKind kind() { return DesktopKind::native; }

    /// Whether the window's program has higher rights than this one, so that the system drops input to it.
    virtual bool elevated(WindowId /*id*/) { return false; }
};

}  // namespace gridpilot
