#include "input/win32/send_input_device.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "board/error.hpp"
#include "input/win32/user_watch.hpp"
#include "platform/watchdog.hpp"

namespace gridpilot::win32 {
namespace {

/// SendInput divides the span of all monitors into 65536 steps. This aims at the middle of the pixel.
LONG to_steps(int pixel, int origin_metric, int length_metric) {
    const long long from_edge = pixel - GetSystemMetrics(origin_metric);
    return static_cast<LONG>((from_edge * 65536 + 32768) / std::max(1, GetSystemMetrics(length_metric)));
}

/// Every event carries the position: a press without one lands wherever the pointer has got to.
INPUT mouse_event_at(Point pixel, DWORD buttons) {
    INPUT event{.type = INPUT_MOUSE};
    event.mi.dx = to_steps(pixel.x, SM_XVIRTUALSCREEN, SM_CXVIRTUALSCREEN);
    event.mi.dy = to_steps(pixel.y, SM_YVIRTUALSCREEN, SM_CYVIRTUALSCREEN);
    event.mi.dwFlags = MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE | MOUSEEVENTF_VIRTUALDESK | buttons;
    event.mi.dwExtraInfo = own_input_mark;
    return event;
}

INPUT key_event(WORD code, HKL layout, DWORD flags) {
    // Without the flag, arrows are the keypad's and may arrive as digits.
    const bool arrow = code >= VK_LEFT && code <= VK_DOWN;
    INPUT event{.type = INPUT_KEYBOARD};
    event.ki = {code, static_cast<WORD>(MapVirtualKeyExW(code, MAPVK_VK_TO_VSC, layout)),
                flags | (arrow ? KEYEVENTF_EXTENDEDKEY : 0), 0, own_input_mark};
    return event;
}

WORD virtual_key(const std::string& name) {
    static const std::map<std::string, WORD> named{
        {"Up", VK_UP},         {"Down", VK_DOWN},     {"Left", VK_LEFT},   {"Right", VK_RIGHT},
        {"Return", VK_RETURN}, {"Escape", VK_ESCAPE}, {"Space", VK_SPACE}, {"Tab", VK_TAB}};
    if (const auto found = named.find(name); found != named.end()) return found->second;
    if (name.size() > 1) return static_cast<WORD>(VK_F1 + std::stoi(name.substr(1)) - 1);
    // Layouts without Latin letters still give their keys these codes.
    return static_cast<WORD>(name.front() >= 'a' ? name.front() - 'a' + 'A' : name.front());
}

/// The keys to hold down together, modifiers first.
std::vector<WORD> chord_for(const Key& key, HKL layout) {
    constexpr int needs_shift = 0x100;
    const SHORT typed = key.name.size() == 1 ? VkKeyScanExW(key.name.front(), layout) : SHORT{-1};
    // Shift undoes Caps Lock for a plain letter, but would make Ctrl+R another shortcut.
    const bool capital = key.name.size() == 1 && key.name.front() >= 'a' && !key.ctrl && !key.alt &&
                         (GetKeyState(VK_CAPITAL) & 1) != 0;
    std::vector<WORD> chord;
    if (key.ctrl) chord.push_back(VK_CONTROL);
    if (key.alt) chord.push_back(VK_MENU);
    if (key.shift || (typed != -1 && (typed & needs_shift) != 0) != capital) chord.push_back(VK_SHIFT);
    chord.push_back(typed != -1 ? LOBYTE(typed) : virtual_key(key.name));
    return chord;
}

/// In one call, which no other input can come between. False unless all went.
bool inject(std::vector<INPUT> events) {
    const auto count = static_cast<UINT>(events.size());
    return SendInput(count, events.data(), sizeof(INPUT)) == count;
}

/// With no hold they go in one call, so that nothing stays down even if the program is killed.
void send_events(std::vector<INPUT> presses, const std::vector<INPUT>& releases, Duration hold = {}) {
    bool sent = false;
    if (hold > Duration::zero()) {
        hold_down(
            hold, [&] { sent = inject(presses); }, [&] { sent &= inject(releases); });
    } else {
        presses.insert(presses.end(), releases.begin(), releases.end());
        sent = inject(presses);
    }
    if (sent) return;
    inject(releases);
    throw Error(ExitCode::platform,
                "Windows refused the input, probably because the screen is locked or the game runs as "
                "administrator; unlock it, or start both programs with the same rights.");
}

/// The guard must not take our own Ctrl or Shift for one that the user holds.
void await_release(const std::vector<WORD>& modifiers) {
    using namespace std::chrono_literals;
    const Time deadline = steady_clock().now() + 100ms;
    while (std::ranges::any_of(modifiers, is_key_down) && steady_clock().now() < deadline)
        steady_clock().sleep_for(1ms);
}

class SendInputDevice final : public InputDevice {
public:
    void click(const Click& click) override {
        // SendInput presses physical buttons, which a left-handed setting then swaps.
        const bool left = (click.button == Button::primary) != (GetSystemMetrics(SM_SWAPBUTTON) != 0);
        std::pair<DWORD, DWORD> flags{MOUSEEVENTF_RIGHTDOWN, MOUSEEVENTF_RIGHTUP};
        if (left) flags = {MOUSEEVENTF_LEFTDOWN, MOUSEEVENTF_LEFTUP};
        if (click.button == Button::middle) flags = {MOUSEEVENTF_MIDDLEDOWN, MOUSEEVENTF_MIDDLEUP};
        std::vector presses{mouse_event_at(click.pixel, flags.first)};
        std::vector releases{mouse_event_at(click.pixel, flags.second)};
        if (click.shift) {
            presses.insert(presses.begin(), key_event(VK_SHIFT, GetKeyboardLayout(0), 0));
            releases.push_back(key_event(VK_SHIFT, GetKeyboardLayout(0), KEYEVENTF_KEYUP));
        }
        send_events(presses, releases, click.hold);
        if (click.shift) await_release({VK_SHIFT});
    }

    void move_to(Point pixel) override { send_events({mouse_event_at(pixel, 0)}, {}); }

    void press(const Key& key) override {
        // Each window has a layout of its own.
        const HKL layout = GetKeyboardLayout(GetWindowThreadProcessId(GetForegroundWindow(), nullptr));
        const std::vector<WORD> chord = chord_for(key, layout);
        std::vector<INPUT> presses;
        std::vector<INPUT> releases;
        for (const WORD code : chord) {
            presses.push_back(key_event(code, layout, 0));
            releases.insert(releases.begin(), key_event(code, layout, KEYEVENTF_KEYUP));
        }
        send_events(presses, releases, key.hold);
        await_release({chord.begin(), chord.end() - 1});
    }

    Point pointer() override { return cursor_position(); }

    UserActivity user_activity() override { return user_.take(); }

private:
    UserWatch user_;
};

}  // namespace

std::unique_ptr<InputDevice> open_input_device() {
    return std::make_unique<SendInputDevice>();
}

}  // namespace gridpilot::win32
