#pragma once

#include <cstdint>
#include <memory>

#include "tests/support/screen.hpp"

namespace gridpilot::testing {

/// A plain window that logs the clicks and keys that it gets. The constructor returns once it has the focus.
class Bystander {
public:
    /// Openbox then refuses to raise other windows over this one.
    static constexpr bool always_on_top = true;

    Bystander(const VirtualScreen& screen, const Rect& area, const std::string& title = "Bystander",
              bool on_top = false);
    /// On any other X display.
    Bystander(const std::string& display, const Rect& area, const std::string& title = "Bystander",
              bool on_top = false);
    ~Bystander();
    Bystander(const Bystander&) = delete;
    Bystander& operator=(const Bystander&) = delete;

    [[nodiscard]] std::uint64_t window() const;
    [[nodiscard]] bool has_focus() const;

    /// Every press so far, such as "button 1 at 20,30" or "key Ctrl+r".
    const std::vector<std::string>& presses();

    void paint(const Rect& area, std::uint32_t rgb);

    /// Takes the mouse and the keyboard, as an open menu does.
    void grab_devices();

    /// Covers the screen and takes the mouse and the keyboard, as a screen locker does.
    void lock_screen();

    /// Makes this a dialog of another window.
    void belong_to(std::uint64_t owner);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gridpilot::testing
