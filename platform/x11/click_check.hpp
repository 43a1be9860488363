#pragma once

#include <vector>

#include "platform/x11/monitors.hpp"
#include "platform/x11/window_tree.hpp"

namespace gridpilot::x11 {

/// Asks all that must hold before a click in one round trip, where Xlib would take ten.
class ClickCheck {
public:
    /// `probe` is an unmapped window, and `modifiers` are those that must not be held.
    ClickCheck(const Connection& x, WindowTree& tree, const Monitors& monitors, Window probe,
               unsigned modifiers)
        : x_(x), tree_(tree), monitors_(monitors), probe_(probe), modifiers_(modifiers) {}

    /// See `Desktop::takes_click`.
    bool passes(Window window, const Rect& client, Point pixel);

private:
    const Connection& x_;
    WindowTree& tree_;
    const Monitors& monitors_;
    Window probe_;
    unsigned modifiers_;
    std::vector<Window> ancestry_;  ///< From the root down to the last window; each check confirms it.
};

}  // namespace gridpilot::x11
