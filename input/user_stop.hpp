#pragma once

#include <optional>
#include <utility>

#include "input/input_device.hpp"
#include "platform/clock.hpp"
#include "platform/desktop.hpp"
#include "platform/interrupt.hpp"

namespace gridpilot {

/// The ways to stop a run that work on this desktop, as the end of a sentence.
std::string_view how_to_stop(Desktop& desktop);

/// Decides when the user has taken over. Escape and Ctrl+C always count. The mouse counts only while armed,
/// because until the first input the user needs it to bring the game forward.
class UserStop {
public:
    UserStop(InputDevice& device, Clock& clock) : device_(device), clock_(clock) {}

    /// Throws a `stopped` error once the user has taken over, and ever after.
    void check();

    /// Unless armed, gives a hand that is still on the mouse a moment to come to rest. True if it had to.
    bool wait_for_mouse();

    void arm();
    void disarm() { armed_ = false; }

    /// The user's last key, or click on the screen, that `check` has seen since the call before.
    std::optional<Action> take_last_action() { return std::exchange(last_action_, std::nullopt); }

private:
    /// Whether the mouse has now done more than tremble.
    bool mouse_used(const UserActivity& activity);

    InputDevice& device_;
    Clock& clock_;
    InterruptWatch interrupts_;
    bool armed_ = false;
    bool out_of_patience_ = false;
    const char* reason_ = nullptr;
    RealPoint
        travel_;  ///< Since the mouse last rested. A tremor goes back and forth, and so adds up to little.
    std::optional<Time> last_moved_;
    std::optional<Time> last_used_;
    std::optional<Action> last_action_;
};

}  // namespace gridpilot
