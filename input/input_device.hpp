#pragma once

#include <memory>

#include "board/action.hpp"

namespace gridpilot {

/// What a person did with the real mouse and keyboard. Injected input is never part of it.
struct UserActivity {
    bool escape = false;
    bool ctrl_c = false;  ///< In whichever window has the focus: during play that is not the terminal.
    bool clicked = false;
    RealPoint moved;  ///< In pixels.
};

/// The system's mouse and keyboard, with no checks: only the guard uses it. Each call presses and releases,
/// and throws a `platform` error if the system refuses.
class InputDevice {
public:
    virtual ~InputDevice() = default;

    /// Returns once a later move can no longer change where the click lands.
    virtual void click(Point screen_pixel, Button button) = 0;
    virtual void move_to(Point screen_pixel) = 0;
    virtual void press(const Key& key) = 0;

    [[nodiscard]] virtual Point pointer() = 0;

    /// Since the last call.
    virtual UserActivity user_activity() = 0;
};

/// Whether input has an effect: moves the pointer by one pixel and back, and presses nothing.
bool pointer_obeys(InputDevice& device);

}  // namespace gridpilot
