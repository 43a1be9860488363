#include "tests/support/screen.hpp"

#include <X11/Xatom.h>

#include <csignal>
#include <stdexcept>

#include "board/text.hpp"
#include "tests/support/x11/display.hpp"

namespace gridpilot::testing {
namespace {

std::vector<std::string> joined(std::vector<std::string> first, const std::vector<std::string>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Grid<std::uint32_t> read_pixels(const std::string& display, Window window, bool from_screen) {
    const Connection connection = connect_to(display);
    Display* x = connection.get();
    const XErrorHandler previous = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XWindowAttributes shape{};
    XGetWindowAttributes(x, window, &shape);
    const Window source = from_screen ? DefaultRootWindow(x) : window;
    Point corner;
    Window child = None;
    XTranslateCoordinates(x, window, source, 0, 0, &corner.x, &corner.y, &child);
    XImage* image = XGetImage(x, source, corner.x, corner.y, shape.width, shape.height, AllPlanes, ZPixmap);
    XSetErrorHandler(previous);
    if (image == nullptr) return {};
    Grid<std::uint32_t> pixels({shape.width, shape.height});
    const auto* first = reinterpret_cast<const std::uint32_t*>(image->data);
    std::transform(first, first + pixels.size().area(), &*pixels.begin(),
                   [](std::uint32_t pixel) { return pixel & 0xffffff; });
    XDestroyImage(image);
    return pixels;
}

}  // namespace

VirtualScreen::VirtualScreen(Size size, const std::vector<std::string>& xvfb_flags) {
    server_ = std::make_unique<Process>(joined(
        {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", to_text(size) + "x24"},
        xvfb_flags));
    if (!eventually([this] { return server_->out().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start:\n" + server_->err());
    }
    display_ = ":" + std::string(trimmed(server_->out()));

    // Openbox announces itself before it can manage a window; its start-up command comes after.
    manager_ = std::make_unique<Process>(
        std::vector<std::string>{"openbox", "--sm-disable", "--startup", "echo ready"}, environment());
    if (!eventually([this] { return manager_->out().find("ready") != std::string::npos; })) {
        throw std::runtime_error("openbox did not start:\n" + manager_->err());
    }
}

Environment VirtualScreen::environment() const {
    return {{"DISPLAY", display_},
            {"WAYLAND_DISPLAY", ""},
            {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
            {"XDG_SESSION_TYPE", ""},
            {"XDG_CONFIG_HOME", config_.path()}};
}

Finished VirtualScreen::gridpilot(const std::vector<std::string>& arguments) const {
    return run_gridpilot(arguments, environment());
}

std::unique_ptr<Process> VirtualScreen::start_gridpilot(const std::vector<std::string>& arguments) const {
    return std::make_unique<Process>(joined({program_path()}, arguments), environment());
}

std::string VirtualScreen::xdotool(const std::vector<std::string>& arguments) const {
    const Finished finished = Process(joined({"xdotool"}, arguments), environment()).wait();
    if (finished.exit_code != 0) throw std::runtime_error("xdotool failed: " + finished.err);
    return finished.out;
}

std::vector<std::uint64_t> VirtualScreen::windows() const {
    constexpr long most_windows = 256;
    const Connection connection = connect_to(display_);
    Display* x = connection.get();
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(x, DefaultRootWindow(x), XInternAtom(x, "_NET_CLIENT_LIST", False), 0, most_windows,
                       False, XA_WINDOW, &type, &format, &count, &left, &data);
    const auto* first = reinterpret_cast<const Window*>(data);
    std::vector<std::uint64_t> found(first, first + count);
    XFree(data);
    return found;
}

void VirtualScreen::shrink_monitor(Size size) const {
    const Connection connection = connect_to(display_);
    const Size whole{DisplayWidth(connection.get(), 0), DisplayHeight(connection.get(), 0)};
    const std::string mode = to_text(size);
    const std::string w = std::to_string(size.width);
    const std::string h = std::to_string(size.height);
    for (const std::vector<std::string>& flags : std::vector<std::vector<std::string>>{
             {"--newmode", mode, "0", w, w, w, w, h, h, h, h},
             {"--addmode", "screen", mode},
             {"--fb", to_text(whole), "--output", "screen", "--mode", mode}}) {
        const Finished finished = Process(joined({"xrandr"}, flags), environment()).wait();
        if (finished.exit_code != 0) throw std::runtime_error("xrandr failed: " + finished.err);
    }
}

void VirtualScreen::freeze() const {
    server_->signal(SIGSTOP);
}

void VirtualScreen::thaw() const {
    server_->signal(SIGCONT);
}

Grid<std::uint32_t> VirtualScreen::pixels_of(std::uint64_t window) const {
    return read_pixels(display_, window, false);
}

Grid<std::uint32_t> VirtualScreen::pixels_over(std::uint64_t window) const {
    return read_pixels(display_, window, true);
}

std::unique_ptr<Process> VirtualScreen::start_compositor() const {
    auto compositor = std::make_unique<Process>(std::vector<std::string>{"xcompmgr"}, environment());
    const Connection connection = connect_to(display_);
    const Atom role = XInternAtom(connection.get(), "_NET_WM_CM_S0", False);
    if (!eventually([&] { return XGetSelectionOwner(connection.get(), role) != None; }))
        throw std::runtime_error("xcompmgr did not start:\n" + compositor->err());
    return compositor;
}

}  // namespace gridpilot::testing
