#include "input/input_device.hpp"

#include "platform/clock.hpp"

namespace gridpilot {

bool pointer_obeys(InputDevice& device) {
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
