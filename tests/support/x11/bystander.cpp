#include "tests/support/bystander.hpp"

#include <X11/Xatom.h>

#include <algorithm>
#include <stdexcept>

#include "tests/support/x11/display.hpp"

namespace gridpilot::testing {
namespace {

constexpr unsigned long colour = 0x3060c0;
constexpr long press_events = ButtonPressMask | KeyPressMask;

void grab_both(Display* x, Window window) {
    const bool grabbed = eventually([&] {
        return XGrabPointer(x, window, False, ButtonPressMask, GrabModeAsync, GrabModeAsync, None, None,
                            CurrentTime) == GrabSuccess &&
               XGrabKeyboard(x, window, False, GrabModeAsync, GrabModeAsync, CurrentTime) == GrabSuccess;
    });
    if (!grabbed) throw std::runtime_error("the mouse or keyboard is held by another program");
}

std::string describe_key(XKeyEvent& event) {
    KeySym meaning = NoSymbol;
    XLookupString(&event, nullptr, 0, &meaning, nullptr);
    if (IsModifierKey(meaning)) return {};
    const char* name = XKeysymToString(meaning);
    return std::string("key ") + ((event.state & ControlMask) != 0 ? "Ctrl+" : "") + (name ? name : "?");
}

}  // namespace

struct Bystander::State {
    Connection x;
    Window window = 0;
    std::vector<std::string> presses;
};

Bystander::Bystander(const VirtualScreen& screen, const Rect& area, const std::string& title, bool on_top)
    : Bystander(screen.display(), area, title, on_top) {
    // Openbox lists a window after it has focused it, and it must not pass for the next one to open.
    if (!eventually([&] { return std::ranges::count(screen.windows(), window()) > 0; }))
        throw std::runtime_error("the bystander was never listed");
}

Bystander::Bystander(const std::string& display, const Rect& area, const std::string& title, bool on_top)
    : state_(new State{connect_to(display)}) {
    Display* x = state_->x.get();
    const Window window = state_->window =
        XCreateSimpleWindow(x, DefaultRootWindow(x), area.x, area.y, area.width, area.height, 0, 0, colour);
    XSizeHints place{};
    place.flags = USPosition | PWinGravity;
    place.win_gravity = StaticGravity;
    XSetWMNormalHints(x, window, &place);
    XStoreName(x, window, title.c_str());
    const Atom above = XInternAtom(x, "_NET_WM_STATE_ABOVE", False);
    XChangeProperty(x, window, XInternAtom(x, "_NET_WM_STATE", False), XA_ATOM, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&above), on_top ? 1 : 0);
    XSelectInput(x, window, press_events | FocusChangeMask);
    XMapWindow(x, window);
    XEvent event;
    if (!eventually([&] { return XCheckTypedEvent(x, FocusIn, &event) != 0; })) {
        throw std::runtime_error("the bystander never got the focus");
    }
}

Bystander::~Bystander() = default;

std::uint64_t Bystander::window() const {
    return state_->window;
}

bool Bystander::has_focus() const {
    Window focus = None;
    int unused = 0;
    XGetInputFocus(state_->x.get(), &focus, &unused);
    return focus == window();
}

const std::vector<std::string>& Bystander::presses() {
    Display* x = state_->x.get();
    XSync(x, False);
    while (XPending(x) > 0) {
        XEvent event;
        XNextEvent(x, &event);
        if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
        if (event.type == ButtonPress) {
            state_->presses.push_back("button " + std::to_string(event.xbutton.button) + " at " +
                                      std::to_string(event.xbutton.x) + "," +
                                      std::to_string(event.xbutton.y));
        }
        const std::string key = event.type == KeyPress ? describe_key(event.xkey) : "";
        if (!key.empty()) state_->presses.push_back(key);
    }
    return state_->presses;
}

void Bystander::paint(const Rect& area, std::uint32_t rgb) {
    Display* x = state_->x.get();
    XSetForeground(x, DefaultGC(x, 0), rgb);
    XFillRectangle(x, window(), DefaultGC(x, 0), area.x, area.y, area.width, area.height);
    XSync(x, False);
}

void Bystander::grab_devices() {
    grab_both(state_->x.get(), window());
}

void Bystander::lock_screen() {
    Display* x = state_->x.get();
    XSetWindowAttributes style{};
    style.override_redirect = True;
    style.event_mask = press_events;
    const Window cover = XCreateWindow(x, DefaultRootWindow(x), 0, 0, DisplayWidth(x, 0), DisplayHeight(x, 0),
                                       0, CopyFromParent, InputOutput, nullptr,
                                       CWOverrideRedirect | CWEventMask | CWBackPixel, &style);
    grab_both(x, window());
    XMapRaised(x, cover);
    XSync(x, False);
}

void Bystander::belong_to(std::uint64_t owner) {
    XSetTransientForHint(state_->x.get(), window(), owner);
    XSync(state_->x.get(), False);
}

}  // namespace gridpilot::testing
