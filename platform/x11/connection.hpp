#pragma once

#include <X11/Xlib.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/point.hpp"
#include "platform/clock.hpp"

namespace gridpilot::x11 {

struct XFreeDeleter {
    void operator()(void* memory) const { XFree(memory); }
};

/// Memory that Xlib handed out.
template <typename T>
using Owned = std::unique_ptr<T, XFreeDeleter>;

struct Pointer {
    Point pixel;
    bool button_down = false;
    unsigned modifiers = 0;  ///< ShiftMask and the like, from all keyboards.
};

/// A connection to the X server. The desktop, each capture and the input device have one each, so that none
/// reads another's events. Windows vanish at any moment, so a failed request is an answer and never fatal.
class Connection {
public:
    /// Throws a `platform` error that says why there is no display.
    Connection();
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    [[nodiscard]] Display* display() const { return display_; }
    [[nodiscard]] Window root() const { return DefaultRootWindow(display_); }
    [[nodiscard]] Rect screen() const;
    [[nodiscard]] Pointer pointer() const;
    [[nodiscard]] Atom atom(const char* name) const { return XInternAtom(display_, name, False); }
    [[nodiscard]] bool has_extension(const char* name) const;

    [[nodiscard]] bool is_xwayland() const;

    /// Whether the server has gone away. Every request then fails.
    [[nodiscard]] bool lost() const { return lost_; }

    /// A property of 32-bit items; empty if the window lacks it.
    [[nodiscard]] std::vector<unsigned long> numbers(Window window, const char* property) const;

    /// A text property, as UTF-8.
    [[nodiscard]] std::string text(Window window, const char* property) const;

    /// On the screen, inside the window's border.
    [[nodiscard]] std::optional<Rect> area_of(Window window, const XWindowAttributes& attributes) const;

    /// The next event that has arrived, without blocking.
    [[nodiscard]] std::optional<XEvent> next_event() const;

    /// Blocks until an event or a signal may have come; false if the timeout came first.
    [[nodiscard]] bool wait_for_event(Duration timeout) const;

    /// Waits for the server, and says whether every request since the last call succeeded.
    [[nodiscard]] bool sync() const;

private:
    Display* display_;
    bool lost_ = false;
};

}  // namespace gridpilot::x11
