#pragma once

#include <memory>

#include "tests/support/screen.hpp"

namespace gridpilot::testing {

/// A person at the screen. Their input comes from Xvfb's own mouse and keyboard, and so does not count as
/// injected.
class User {
public:
    explicit User(const VirtualScreen& screen);
    ~User();
    User(const User&) = delete;
    User& operator=(const User&) = delete;

    void move_mouse(Point by);
    void click();

    /// Keys held together, by their X11 names, such as {"Control_L", "c"}.
    void press(const std::vector<std::string>& keys);

    /// One key, which stays down until it is let go.
    void hold(const std::string& key);
    void let_go(const std::string& key);

    /// Holds the keyboard for as long as `change` takes, as a window manager does while a window is dragged.
    void while_dragging(const std::function<void()>& change);

    void swap_buttons();

    /// Whether any key or button is down, by whoever's doing.
    [[nodiscard]] bool anything_down() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gridpilot::testing
