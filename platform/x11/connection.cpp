#include "platform/x11/connection.hpp"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <poll.h>
#include <utf8.h>

#include <future>
#include <utility>

#include "board/text.hpp"
#include "platform/console.hpp"
#include "platform/diagnosis.hpp"

namespace gridpilot::x11 {
namespace {

thread_local bool request_failed = false;

int note_failed_request(Display* /*display*/, XErrorEvent* /*error*/) {
    request_failed = true;
    return 0;
}

Error no_display_error() {
    const std::string name = XDisplayName(nullptr);
    if (!name.empty()) {
        return {ExitCode::platform, "The display `" + printable(name) +
                                        "` cannot be opened; check DISPLAY and XAUTHORITY, and run gridpilot "
                                        "as the user who owns the desktop."};
    }
    if (!environment_variable("WAYLAND_DISPLAY").empty()) return wayland_error();
    return {ExitCode::platform,
            "There is no display, as DISPLAY is not set; run gridpilot from a terminal on the desktop, or "
            "give `read` or `hint` a screenshot."};
}

/// On a thread that can be left behind, because Xlib waits for a frozen server for ever.
Display* open_display() {
    constexpr std::chrono::seconds longest_wait(10);
    std::packaged_task<Display*()> opening([] { return XOpenDisplay(nullptr); });
    std::future<Display*> opened = opening.get_future();
    std::thread(std::move(opening)).detach();
    if (opened.wait_for(longest_wait) == std::future_status::ready) return opened.get();
    throw Error(ExitCode::platform, "The display `" + printable(XDisplayName(nullptr)) +
                                        "` does not answer; check that its X server is not frozen.");
}

}  // namespace

Connection::Connection() : display_(open_display()) {
    if (display_ == nullptr) throw no_display_error();
    // Xlib's own handlers end the program, with no summary and the wrong exit code.
    XSetErrorHandler(note_failed_request);
    XSetIOErrorHandler([](Display*) { return 0; });
    XSetIOErrorExitHandler(
        display_, [](Display*, void* lost) { *static_cast<bool*>(lost) = true; }, &lost_);
}

Connection::~Connection() {
    XCloseDisplay(display_);
}

Rect Connection::screen() const {
    // Xlib's own figures are those of the moment of connecting, and monitors come and go.
    Window unused = None;
    Point origin;
    unsigned width = 0;
    unsigned height = 0;
    unsigned other = 0;
    XGetGeometry(display_, root(), &unused, &origin.x, &origin.y, &width, &height, &other, &other);
    return {0, 0, static_cast<int>(width), static_cast<int>(height)};
}

Pointer Connection::pointer() const {
    Window unused = None;
    Point pixel;
    Point inside;
    unsigned state = 0;
    XQueryPointer(display_, root(), &unused, &unused, &pixel.x, &pixel.y, &inside.x, &inside.y, &state);
    return {pixel, (state & (Button1Mask | Button2Mask | Button3Mask)) != 0, state};
}

bool Connection::has_extension(const char* name) const {
    int unused = 0;
    return XQueryExtension(display_, name, &unused, &unused, &unused) != 0;
}

bool Connection::is_xwayland() const {
    // XWayland before 23.1 does not announce itself.
    return has_extension("XWAYLAND") || !environment_variable("WAYLAND_DISPLAY").empty();
}

std::vector<unsigned long> Connection::numbers(Window window, const char* property) const {
    constexpr long most_items = 1 << 16;
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display_, window, atom(property), 0, most_items, False, AnyPropertyType, &type,
                       &format, &count, &left, &data);
    const Owned<unsigned long> items(reinterpret_cast<unsigned long*>(data));
    if (!items || format != 32) return {};
    return {items.get(), items.get() + count};
}

std::string Connection::text(Window window, const char* property) const {
    XTextProperty value{};
    if (XGetTextProperty(display_, window, &value, atom(property)) == 0) return {};
    const Owned<char> bytes(reinterpret_cast<char*>(value.value));
    if (!bytes || value.format != 8) return {};
    const std::string raw(bytes.get(), value.nitems);
    // That is Latin-1, whose bytes are the first 256 code points.
    if (value.encoding == XA_STRING)
        return utf8::utf32to8(std::u32string(value.value, value.value + value.nitems));
    char** list = nullptr;
    int count = 0;
    if (value.encoding == atom("UTF8_STRING") ||
        Xutf8TextPropertyToTextList(display_, &value, &list, &count) < 0) {
        return raw;
    }
    const std::unique_ptr<char*, decltype(&XFreeStringList)> converted(list, XFreeStringList);
    return count > 0 ? list[0] : "";
}

std::optional<Rect> Connection::area_of(Window window, const XWindowAttributes& attributes) const {
    Rect area{0, 0, attributes.width, attributes.height};
    Window child = 0;
    if (XTranslateCoordinates(display_, window, root(), 0, 0, &area.x, &area.y, &child) == 0) {
        return std::nullopt;
    }
    return area;
}

std::optional<XEvent> Connection::next_event() const {
    if (lost_ || XPending(display_) == 0) return std::nullopt;
    XEvent event;
    XNextEvent(display_, &event);
    return event;
}

bool Connection::wait_for_event(Duration timeout) const {
    if (XPending(display_) > 0 || lost_) return true;
    const auto nanoseconds = std::chrono::nanoseconds(std::max(timeout, Duration::zero())).count();
    const timespec limit{nanoseconds / std::nano::den, nanoseconds % std::nano::den};
    pollfd socket{ConnectionNumber(display_), POLLIN, 0};
    return ppoll(&socket, 1, &limit, nullptr) != 0;
}

bool Connection::sync() const {
    XSync(display_, False);
    return !std::exchange(request_failed, false);
}

}  // namespace gridpilot::x11
