#include "input/user_stop.hpp"

#include <cmath>

#include "board/error.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr double tremor_pixels = 10;

/// After this long at rest the mouse's travel is forgotten, so that bumps to the desk never add up.
constexpr auto travel_memory = 1s;

constexpr auto hand_at_rest = 300ms;
constexpr auto longest_wait_for_hand = 3s;
constexpr auto hand_poll = 10ms;

}  // namespace

std::string_view how_to_stop(Desktop& desktop) {
    const DesktopKind kind = desktop.kind();
    if (kind == DesktopKind::portal) return "move the mouse to stop it, as Escape does not work on Wayland";
    // XWayland hears nothing of what is done in Wayland's own windows.
    return kind == DesktopKind::xwayland
               ? "Escape in the game, the mouse over the game, or Ctrl+C here stops it"
               : "Escape or the mouse stops it";
}

void UserStop::check() {
    InterruptWatch::check();
    const UserActivity activity = device_.user_activity();
    if (activity.key) last_action_ = *activity.key;
    if (activity.clicked) last_action_ = Click{device_.pointer()};
    if (mouse_used(activity) && armed_) reason_ = "Stopped, because you used the mouse.";
    if (activity.ctrl_c) reason_ = "Stopped by Ctrl+C.";
    if (activity.escape) reason_ = "Stopped by Escape.";
    if (reason_ != nullptr) throw Error(ExitCode::stopped, reason_);
}

bool UserStop::wait_for_mouse() {
    if (armed_ || out_of_patience_) return false;
    const auto hand_moving = [this] {
        check();
        return last_used_ && clock_.now() < *last_used_ + hand_at_rest;
    };
    if (!hand_moving()) return false;
    const Time deadline = clock_.now() + longest_wait_for_hand;
    while (hand_moving() && !out_of_patience_) {
        clock_.sleep_for(hand_poll);
        out_of_patience_ = clock_.now() >= deadline;
    }
    return true;
}

void UserStop::arm() {
    if (!armed_) travel_ = {};
    armed_ = true;
    out_of_patience_ = false;
}

bool UserStop::mouse_used(const UserActivity& activity) {
    const Time now = clock_.now();
    if (activity.moved != RealPoint{}) {
        if (last_moved_ && now - *last_moved_ > travel_memory) travel_ = {};
        travel_ = {travel_.x + activity.moved.x, travel_.y + activity.moved.y};
        last_moved_ = now;
    }
    if (!activity.clicked && std::hypot(travel_.x, travel_.y) <= tremor_pixels) return false;
    travel_ = {};
    last_used_ = now;
    return true;
}

}  // namespace gridpilot
