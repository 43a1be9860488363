#include "input/x11/xtest_device.hpp"

#include "board/error.hpp"
#include "input/x11/keyboard.hpp"
#include "input/x11/user_watch.hpp"
#include "platform/watchdog.hpp"
// After Xlib.h, which it needs.
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

namespace gridpilot::x11 {
namespace {

using namespace std::chrono_literals;

constexpr auto release_poll = 20us;
constexpr auto longest_wait_for_release = 2s;
constexpr auto echo_poll = 1ms;
constexpr auto longest_wait_for_echo = 2s;

/// Unless it is held, each press and its release leave in one write, so nothing stays down even if the
/// program is killed.
class XTestDevice final : public InputDevice {
public:
    XTestDevice() {
        if (!x_.has_extension("XTEST")) {
            throw Error(ExitCode::platform,
                        "The X server lacks the XTEST extension, so it takes no input from programs; turn "
                        "that on, or use `hint`, which sends none.");
        }
        read_button_map();
    }

    void click(const Click& click) override {
        const Point pixel = click.pixel;
        const unsigned physical = physical_button(click.button);
        send_move(pixel);
        // A compositor moves the real pointer, which XWayland sees only if no Wayland window covers the
        // pixel.
        if (!await_echo([&] { return Echoes::is_near(x_.pointer().pixel, pixel); })) {
            throw Error(ExitCode::platform,
                        "The pointer did not reach the game, probably because a Wayland window covers it or "
                        "remote control was ended; uncover the game and try again.");
        }
        if (Echoes* echoes = user_.echoes()) echoes->expect(Echoes::button);
        const KeyCode shift = click.shift ? XKeysymToKeycode(x_.display(), XK_Shift_L) : 0;
        const auto push = [&] {
            if (click.shift) send_key(shift, true);
            XTestFakeButtonEvent(x_.display(), physical, True, CurrentTime);
            if (click.hold > Duration::zero()) XFlush(x_.display());
        };
        hold_down(click.hold, push, [&] {
            XTestFakeButtonEvent(x_.display(), physical, False, CurrentTime);
            if (click.shift) send_key(shift, false);
            XFlush(x_.display());
        });
        await_presses();
        // A window manager freezes the pointer at each press until it has seen it. Clicks that queue up
        // meanwhile would all land where the pointer ends up.
        const Time deadline = steady_clock().now() + longest_wait_for_release;
        while (x_.pointer().button_down && steady_clock().now() < deadline)
            steady_clock().sleep_for(release_poll);
    }

    void move_to(Point pixel) override {
        send_move(pixel);
        XSync(x_.display(), False);
    }

    void press(const Key& key) override {
        const std::vector<KeyCode> chord = keyboard_.chord_for(key);
        const auto push = [&] {
            for (const KeyCode code : chord) send_key(code, true);
            if (key.hold > Duration::zero()) XFlush(x_.display());
        };
        hold_down(key.hold, push, [&] {
            for (auto code = chord.rbegin(); code != chord.rend(); ++code) send_key(*code, false);
            XSync(x_.display(), False);
        });
        await_presses();
    }

    Point pointer() override { return x_.pointer().pixel; }

    UserActivity user_activity() override {
        read_events();
        return user_.take();
    }

private:
    void send_move(Point pixel) {
        if (Echoes* echoes = user_.echoes()) echoes->expect(pixel);
        XTestFakeMotionEvent(x_.display(), DefaultScreen(x_.display()), pixel.x, pixel.y, CurrentTime);
    }

    void send_key(KeyCode code, bool down) {
        if (Echoes* echoes = user_.echoes()) echoes->expect(Echoes::Press{code, down});
        XTestFakeKeyEvent(x_.display(), code, down ? True : False, CurrentTime);
    }

    /// Only input that goes by way of a compositor needs it. False if it never came back.
    bool await_echo(const std::function<bool()>& arrived) {
        const Time deadline = steady_clock().now() + longest_wait_for_echo;
        while (user_.echoes() != nullptr && !arrived()) {
            if (steady_clock().now() >= deadline) return false;
            std::ignore = x_.wait_for_event(echo_poll);
            read_events();
        }
        return true;
    }

    /// So that none is still on its way when the guard checks the next.
    void await_presses() {
        await_echo([this] { return !user_.echoes()->awaits_press(); });
    }

    void read_events() {
        while (auto event = x_.next_event()) {
            if (event->type == MappingNotify && event->xmapping.request == MappingPointer) read_button_map();
            user_.note(*event);
        }
    }

    void read_button_map() {
        XGetPointerMapping(x_.display(), button_map_.data(), static_cast<int>(button_map_.size()));
    }

    /// XTest presses physical buttons, which a left-handed setting then swaps.
    [[nodiscard]] unsigned physical_button(Button button) const {
        const unsigned logical = button == Button::primary  ? Button1
                                 : button == Button::middle ? Button2
                                                            : Button3;
        for (unsigned index = 0; index < button_map_.size(); ++index) {
            if (button_map_.at(index) == logical) return index + 1;
        }
        throw Error(ExitCode::platform,
                    "Mouse button " + std::to_string(logical) +
                        " is turned off; restore it with `xmodmap -e 'pointer = default'`.");
    }

    Connection x_;
    UserWatch user_{x_};
    Keyboard keyboard_{x_, user_.injected_keyboard()};
    std::array<unsigned char, 32> button_map_{};
};

}  // namespace

std::unique_ptr<InputDevice> open_input_device() {
    return std::make_unique<XTestDevice>();
}

}  // namespace gridpilot::x11
