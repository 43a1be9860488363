#pragma once

#include "board/action.hpp"
#include "platform/clock.hpp"

namespace gridpilot {

/// What a person did with the real mouse and keyboard. gridpilot's own input is never part of it.
struct UserActivity {
    bool escape = false;
    bool ctrl_c = false;  ///< In whichever window has the focus: during play that is not the terminal.
    bool clicked = false;
    RealPoint moved;         ///< In pixels.
    std::optional<Key> key;  ///< The last that a profile could name.
};

/// The system's mouse and keyboard, with no checks: only the guard uses it. Each call presses and releases,
/// and throws a `platform` error if the system refuses.
class InputDevice {
public:
    virtual ~InputDevice() = default;

    /// Comes before each of the three below, where only the pointer can find out what input would reach.
    /// It takes the pointer to the pixel, or for a key gives the game the focus. False if the game is not
    /// there.
    virtual bool aim(const Action& /*on_screen*/) { return true; }

    /// At a pixel of the screen. Returns once a later move can no longer change where the click lands.
    virtual void click(const Click& click) = 0;
    virtual void move_to(Point screen_pixel) = 0;
    /// Returns once it is up again, after `key.hold` or at a signal.
    virtual void press(const Key& key) = 0;

    [[nodiscard]] virtual Point pointer() = 0;

    /// Since the last call.
    virtual UserActivity user_activity() = 0;
};

/// Whether input has an effect: moves the pointer by one pixel and back, and presses nothing.
inline bool pointer_obeys(InputDevice& device) {
    using namespace std::chrono_literals;
    const Point start = device.pointer();
    // One of the two may lead off the screen.
    for (const Point nudge : {Point{1, 0}, Point{-1, 0}}) {
        device.move_to(start + nudge);
        const Time deadline = steady_clock().now() + 100ms;
        while (device.pointer() == start && steady_clock().now() < deadline) steady_clock().sleep_for(1ms);
        if (device.pointer() != start) {
            device.move_to(start);
            return true;
        }
    }
    return false;
}

}  // namespace gridpilot
