#include "input/wayland/portal_device.hpp"

#include <X11/keysym.h>
#include <linux/input-event-codes.h>

#include <map>

#include "board/text.hpp"
#include "input/wayland/pointer.hpp"
#include "platform/watchdog.hpp"

namespace gridpilot::wayland {
namespace {

using namespace std::chrono_literals;

/// The desktop raises and focuses a window at a press of any button, and this one means nothing to a game.
constexpr int focus_button = BTN_TASK;
/// The user needs the mouse, to bring the game back. Each search that fails doubles the time to the next.
constexpr Duration least_time_between_searches = 1s;
constexpr Duration most_time_between_searches = 4s;
/// After a longer silence a key waits for a new echo, since a still game sends no news of the pointer.
constexpr Duration report_lasts = 250ms;
/// More than any tremor.
constexpr RealPoint travel_off_the_game{100, 0};

/// X11's numbers are the ones that Wayland uses.
int keysym_of(const std::string& name) {
    static const std::map<std::string, int> named{
        {"Up", XK_Up},         {"Down", XK_Down},     {"Left", XK_Left},   {"Right", XK_Right},
        {"Return", XK_Return}, {"Escape", XK_Escape}, {"Space", XK_space}, {"Tab", XK_Tab}};
    if (named.contains(name)) return named.at(name);
    return name.size() == 1 ? name[0] : XK_F1 + parse_int(name.substr(1)).value() - 1;
}

class PortalDevice final : public InputDevice {
public:
    explicit PortalDevice(SharedDesktop& desktop) : portal_(desktop.portal()), pointer_(desktop) {}

    bool aim(const Action& action) override {
        look();
        if (pointer_.has_vanished() && !is_lost_ && pointer_.move_back() == Pointer::Arrival::arrived) {
            user_took_pointer_ = true;
            return false;
        }
        const auto* key = std::get_if<Key>(&action);
        if (key == nullptr) {
            target_ = pixel_of(action);
            return search([this] { return reach_target(); });
        }
        const bool is_fresh = key->is_watched || steady_clock().now() < pointer_.last_report() + report_lasts;
        const bool is_there = is_at_game() && (is_fresh || pointer_.move_back() == Pointer::Arrival::arrived);
        if (!is_there && !search([this] { return return_to_game(); })) return false;
        if (!key->is_watched) press_focus_button();
        return true;
    }

    void click(const Click& click) override {
        const int button = click.button == Button::primary  ? BTN_LEFT
                           : click.button == Button::middle ? BTN_MIDDLE
                                                            : BTN_RIGHT;
        const auto push = [&] {
            if (click.shift) portal_.set_key(XK_Shift_L, true);
            portal_.set_button(button, true);
        };
        hold_down(click.hold, push, [&] {
            portal_.set_button(button, false);
            if (click.shift) portal_.set_key(XK_Shift_L, false);
        });
    }

    void move_to(Point /*screen_pixel*/) override {}  // Aiming has done it.

    void press(const Key& key) override {
        std::vector<int> chord;
        if (key.ctrl) chord.push_back(XK_Control_L);
        if (key.alt) chord.push_back(XK_Alt_L);
        if (key.shift) chord.push_back(XK_Shift_L);
        chord.push_back(keysym_of(key.name));
        const auto push = [&] {
            for (const int keysym : chord) portal_.set_key(keysym, true);
        };
        hold_down(key.hold, push, [&] {
            for (auto keysym = chord.rbegin(); keysym != chord.rend(); ++keysym)
                portal_.set_key(*keysym, false);
        });
    }

    Point pointer() override { return pointer_.position(); }

    UserActivity user_activity() override {
        look();
        const RealPoint travel = pointer_.take_users_travel();
        return {.moved = std::exchange(user_took_pointer_, false) ? travel_off_the_game : travel};
    }

private:
    void look() {
        pointer_.update();
        if (pointer_.is_over_game()) is_lost_ = false;
    }

    bool search(const std::function<bool()>& finds_game) {
        if (steady_clock().now() < next_search_) return false;
        if (is_lost_) {
            pointer_.nudge();
            next_search_ = steady_clock().now() + least_time_between_searches;
            return false;
        }
        if (finds_game()) {
            time_between_searches_ = least_time_between_searches;
            return true;
        }
        // From a part that shows, a key can still close a menu, and the user's mouse can be seen.
        if (!is_lost_ && !pointer_.is_over_game()) is_lost_ = !pointer_.find_game();
        next_search_ = steady_clock().now() + time_between_searches_;
        time_between_searches_ = std::min(2 * time_between_searches_, most_time_between_searches);
        return false;
    }

    bool reach_target() {
        Pointer::Arrival arrival = pointer_.move_to(*target_);
        if (arrival == Pointer::Arrival::unseen && raise()) arrival = pointer_.move_to(*target_);
        if (arrival != Pointer::Arrival::arrived) return false;
        echo_at_game_ = pointer_.position();
        return true;
    }

    /// On a monitor, only a place that a player has aimed at is known to be the game's.
    [[nodiscard]] bool is_at_game() const {
        return pointer_.has_scale() && pointer_.is_over_game() &&
               (portal_.grant().is_window || echo_at_game_ == pointer_.position());
    }

    bool return_to_game() {
        if (!portal_.grant().is_window) return target_ && reach_target();
        // Measuring may leave the pointer outside.
        return raise() && pointer_.move_back() == Pointer::Arrival::arrived;
    }

    bool raise() {
        is_lost_ = !pointer_.find_game();
        if (is_lost_) return false;
        if (portal_.grant().is_window) press_focus_button();
        return pointer_.has_scale() || pointer_.measure_scale();
    }

    void press_focus_button() {
        portal_.set_button(focus_button, true);
        portal_.set_button(focus_button, false);
    }

    Portal& portal_;
    Pointer pointer_;
    std::optional<Point> target_;  ///< The last pixel that a player aimed at, even in vain.
    std::optional<Point> echo_at_game_;
    Duration time_between_searches_ = least_time_between_searches;
    Time next_search_ = Time::min();
    bool is_lost_ = false;  ///< No part of the game shows, so the pointer is left to the user until one does.
    bool user_took_pointer_ = false;
};

}  // namespace

std::unique_ptr<InputDevice> open_input_device(SharedDesktop& desktop) {
    if (!desktop.portal().grant().input) {
        throw Error(ExitCode::platform,
                    "Remote interaction was left off, so nothing can be clicked; run the command again, and "
                    "turn on Allow Remote Interaction in the desktop's dialog.");
    }
    return std::make_unique<PortalDevice>(desktop);
}

}  // namespace gridpilot::wayland
