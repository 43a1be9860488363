#include "tests/support/user.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

#include "tests/support/x11/display.hpp"
// After Xlib.h, which it needs.
#include <X11/extensions/XTest.h>

namespace gridpilot::testing {
namespace {

XDevice* open_device(Display* x, const std::string& name) {
    int count = 0;
    const std::unique_ptr<XDeviceInfo, void (*)(XDeviceInfo*)> list(XListInputDevices(x, &count),
                                                                    XFreeDeviceList);
    for (const XDeviceInfo& device : std::span(list.get(), count)) {
        if (device.name == name) return XOpenDevice(x, device.id);
    }
    throw std::runtime_error("there is no " + name);
}

}  // namespace

struct User::State {
    Connection x;
    XDevice* mouse = open_device(x.get(), "Xvfb mouse");
    XDevice* keyboard = open_device(x.get(), "Xvfb keyboard");

    void send_key(const std::string& key, bool down) const {
        const KeyCode code = XKeysymToKeycode(x.get(), XStringToKeysym(key.c_str()));
        XTestFakeDeviceKeyEvent(x.get(), keyboard, code, down, nullptr, 0, CurrentTime);
    }
};

User::User(const VirtualScreen& screen) : state_(new State{connect_to(screen.display())}) {}

User::~User() {
    XCloseDevice(state_->x.get(), state_->mouse);
    XCloseDevice(state_->x.get(), state_->keyboard);
}

void User::move_mouse(Point by) {
    std::array axes{by.x, by.y};
    XTestFakeDeviceMotionEvent(state_->x.get(), state_->mouse, True, 0, axes.data(), 2, CurrentTime);
    XSync(state_->x.get(), False);
}

void User::click() {
    for (const bool down : {true, false}) {
        XTestFakeDeviceButtonEvent(state_->x.get(), state_->mouse, Button1, down, nullptr, 0, CurrentTime);
    }
    XSync(state_->x.get(), False);
}

void User::press(const std::vector<std::string>& keys) {
    for (const bool down : {true, false}) {
        for (const std::string& key : keys) state_->send_key(key, down);
    }
    XSync(state_->x.get(), False);
}

void User::hold(const std::string& key) {
    state_->send_key(key, true);
    XSync(state_->x.get(), False);
}

void User::let_go(const std::string& key) {
    state_->send_key(key, false);
    XSync(state_->x.get(), False);
}

void User::while_dragging(const std::function<void()>& change) {
    Display* x = state_->x.get();
    XGrabKeyboard(x, DefaultRootWindow(x), False, GrabModeAsync, GrabModeAsync, CurrentTime);
    change();
    XUngrabKeyboard(x, CurrentTime);
    XSync(x, False);
}

void User::swap_buttons() {
    std::array<unsigned char, 32> map{};
    const int count = XGetPointerMapping(state_->x.get(), map.data(), static_cast<int>(map.size()));
    std::swap(map[0], map[2]);
    if (!eventually(
            [&] { return XSetPointerMapping(state_->x.get(), map.data(), count) == MappingSuccess; })) {
        throw std::runtime_error("a button stays down");
    }
}

bool User::anything_down() const {
    Display* x = state_->x.get();
    std::array<char, 32> keys{};
    XQueryKeymap(x, keys.data());
    Window window = 0;
    int position = 0;
    unsigned state = 0;
    XQueryPointer(x, DefaultRootWindow(x), &window, &window, &position, &position, &position, &position,
                  &state);
    return (state & (Button1Mask | Button2Mask | Button3Mask)) != 0 ||
           std::ranges::any_of(keys, [](char bits) { return bits != 0; });
}

}  // namespace gridpilot::testing
