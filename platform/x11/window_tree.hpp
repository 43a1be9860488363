#pragma once

#include <unordered_set>
#include <vector>

#include "platform/x11/connection.hpp"

namespace gridpilot::x11 {

/// Finds programs' top-level windows ("clients") among the frames that a window manager wraps them in and
/// the child windows that they hold.
class WindowTree {
public:
    explicit WindowTree(const Connection& x) : x_(x) {}

    /// Whether a window manager runs that follows the EWMH conventions.
    [[nodiscard]] bool managed() const;

    /// Topmost first.
    std::vector<Window> clients();

    /// The client that holds a window, or else its outermost ancestor.
    Window client_around(Window window);

    /// The client on top at a screen pixel, or else whatever is there.
    Window client_at(Point pixel);

    /// The root, and each window from there down to this one.
    [[nodiscard]] std::vector<Window> ancestry_of(Window window) const;

    /// The root's child that holds a window, and then those above it, bottom first.
    [[nodiscard]] std::vector<Window> stack_from(Window window) const;

private:
    struct Relatives {
        Window parent = 0;
        std::vector<Window> children;  ///< Bottom first.
    };

    [[nodiscard]] Relatives relatives_of(Window window) const;
    bool is_client(Window window);
    std::optional<Window> client_inside(Window frame);

    const Connection& x_;
    std::unordered_set<Window> known_clients_;  ///< Saves round trips before each click.
};

}  // namespace gridpilot::x11
