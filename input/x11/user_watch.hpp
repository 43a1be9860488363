#pragma once

#include <array>
#include <map>
#include <set>

#include "input/echoes.hpp"
#include "input/input_device.hpp"
#include "platform/x11/connection.hpp"
// After Xlib.h, which it needs.
#include <X11/extensions/XInput2.h>

namespace gridpilot::x11 {

/// Follows the real mice and keyboards through XInput2's raw events, which name their source device and
/// arrive whichever window has the focus.
class UserWatch {
public:
    explicit UserWatch(const Connection& x);

    /// Takes any event of the connection, and passes over those that are not its own.
    void note(XEvent& event);

    /// Since the last call.
    UserActivity take();

    /// Where to note what is sent, if it may come back like the user's own; null if it comes back from XTest.
    [[nodiscard]] Echoes* echoes() { return echoes_ ? &*echoes_ : nullptr; }

    /// The device that XTest types on, which has a keyboard layout of its own.
    [[nodiscard]] std::optional<int> injected_keyboard() const { return injected_keyboard_; }

private:
    /// Tablets and the mice of virtual machines report positions rather than movements.
    struct Axis {
        bool absolute = false;
        double pixels_per_unit = 1;
        double last = 0;
    };
    struct Device {
        bool injected = false;
        bool touch_screen = false;
        std::array<Axis, 2> axes;
    };

    void list_devices();
    void note_input(const XIRawEvent& event, Device& device);
    void note_key(int keycode, bool down);
    void note_motion(const XIRawEvent& event, Device& device);

    const Connection& x_;
    int extension_ = 0;
    std::map<int, Device> devices_;
    std::optional<int> injected_keyboard_;
    std::set<int> control_keys_down_;
    std::optional<Echoes> echoes_;
    UserActivity activity_;
};

}  // namespace gridpilot::x11
