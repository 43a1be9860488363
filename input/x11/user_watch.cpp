#include "input/x11/user_watch.hpp"

#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include <span>
#include <utility>
#include <vector>

#include "board/error.hpp"

namespace gridpilot::x11 {
namespace {

void select_events(const Connection& x, int devices, const std::vector<int>& types) {
    std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
    for (const int type : types) XISetMask(bits.data(), type);
    XIEventMask mask{devices, static_cast<int>(bits.size()), bits.data()};
    XISelectEvents(x.display(), x.root(), &mask, 1);
}

bool is_wheel(int button) {
    constexpr int last_wheel_button = 7;
    return button > Button3 && button <= last_wheel_button;
}

}  // namespace

UserWatch::UserWatch(const Connection& x) : x_(x) {
    int unused = 0;
    // From 2.1 on, raw events also arrive while another program has grabbed the device.
    int major = 2;
    int minor = 2;
    if (XQueryExtension(x.display(), "XInputExtension", &extension_, &unused, &unused) == 0 ||
        XIQueryVersion(x.display(), &major, &minor) != Success) {
        throw Error(ExitCode::platform,
                    "The X server lacks XInput2, so you could not stop the play; use a local X server, or "
                    "`hint`, which sends no input.");
    }
    std::vector types{XI_RawKeyPress, XI_RawKeyRelease, XI_RawButtonPress, XI_RawMotion};
    if (minor >= 2) types.push_back(XI_RawTouchBegin);  // An older server would refuse the whole list.
    select_events(x, XIAllMasterDevices, types);
    select_events(x, XIAllDevices, {XI_HierarchyChanged});
    list_devices();
    if (x.is_xwayland()) echoes_.emplace(steady_clock(), x.pointer().pixel);
}

void UserWatch::list_devices() {
    int count = 0;
    const std::unique_ptr<XIDeviceInfo, decltype(&XIFreeDeviceInfo)> list(
        XIQueryDevice(x_.display(), XIAllDevices, &count), XIFreeDeviceInfo);
    if (!list) return;
    const Rect root = x_.screen();
    const std::array screen{root.width, root.height};
    devices_.clear();
    for (const XIDeviceInfo& info : std::span(list.get(), count)) {
        Device& device = devices_[info.deviceid];
        device.injected = std::string_view(info.name).find("XTEST") != std::string_view::npos;
        if (device.injected && info.use == XISlaveKeyboard && !injected_keyboard_) {
            injected_keyboard_ = info.deviceid;
        }
        for (const XIAnyClassInfo* feature : std::span(info.classes, info.num_classes)) {
            if (feature->type == XITouchClass)
                device.touch_screen =
                    reinterpret_cast<const XITouchClassInfo*>(feature)->mode == XIDirectTouch;
            if (feature->type != XIValuatorClass) continue;
            const auto& axis = *reinterpret_cast<const XIValuatorClassInfo*>(feature);
            if (axis.number > 1 || axis.mode != XIModeAbsolute) continue;
            const double scale = axis.max > axis.min ? screen.at(axis.number) / (axis.max - axis.min) : 1;
            device.axes.at(axis.number) = {true, scale, axis.value};
        }
    }
}

void UserWatch::note(XEvent& event) {
    XGenericEventCookie& cookie = event.xcookie;
    if (cookie.type != GenericEvent || cookie.extension != extension_) return;
    if (cookie.evtype == XI_HierarchyChanged) return list_devices();
    if (XGetEventData(x_.display(), &cookie) == 0) return;
    const auto& raw = *static_cast<const XIRawEvent*>(cookie.data);
    if (Device& device = devices_[raw.sourceid]; !device.injected) {
        note_input(raw, device);
    } else {
        echoes_.reset();  // This server keeps XTest's input to itself.
    }
    XFreeEventData(x_.display(), &cookie);
}

void UserWatch::note_input(const XIRawEvent& event, Device& device) {
    const auto is_echo = [this](Echoes::Press press) { return echoes_ && echoes_->claim(press); };
    if (event.evtype == XI_RawMotion) {
        note_motion(event, device);
    } else if (event.evtype == XI_RawTouchBegin) {
        activity_.clicked |= device.touch_screen;  // A finger that rests on a touchpad is no click.
    } else if (event.evtype == XI_RawButtonPress) {
        activity_.clicked |= !is_wheel(event.detail) && !is_echo(Echoes::button);
    } else if (const bool down = event.evtype == XI_RawKeyPress; !is_echo({event.detail, down})) {
        note_key(event.detail, down);
    }
}

void UserWatch::note_key(int keycode, bool down) {
    const auto means = [&](KeySym meaning) {
        for (int group = 0; group < XkbNumKbdGroups; ++group) {
            if (XkbKeycodeToKeysym(x_.display(), static_cast<KeyCode>(keycode), group, 0) == meaning)
                return true;
        }
        return false;
    };
    if (!down) {
        control_keys_down_.erase(keycode);
        return;
    }
    if (means(XK_Control_L) || means(XK_Control_R)) control_keys_down_.insert(keycode);
    activity_.escape |= means(XK_Escape);
    activity_.ctrl_c |= !control_keys_down_.empty() && means(XK_c);
    const char* name = XKeysymToString(XkbKeycodeToKeysym(x_.display(), static_cast<KeyCode>(keycode), 0, 0));
    if (std::optional<Key> key = parse_key(name != nullptr ? name : "")) {
        key->ctrl = !control_keys_down_.empty();
        activity_.key = key;
    }
}

void UserWatch::note_motion(const XIRawEvent& event, Device& device) {
    if (event.valuators.mask_len == 0) return;
    const double* value = event.valuators.values;  // One for each bit of the mask.
    for (int number = 0; number < 2; ++number) {
        if (!XIMaskIsSet(event.valuators.mask, number)) continue;
        Axis& axis = device.axes.at(number);
        const double units = axis.absolute ? *value - std::exchange(axis.last, *value) : *value;
        (number == 0 ? activity_.moved.x : activity_.moved.y) += units * axis.pixels_per_unit;
        ++value;
    }
}

UserActivity UserWatch::take() {
    if (echoes_) {
        // Raw motion does not say whose it is, but where the pointer has got to does.
        const Point travel = echoes_->users_travel(x_.pointer().pixel);
        activity_.moved = {static_cast<double>(travel.x), static_cast<double>(travel.y)};
    }
    return std::exchange(activity_, {});
}

}  // namespace gridpilot::x11
