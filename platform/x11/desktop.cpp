#include "platform/x11/desktop.hpp"

#include <X11/Xutil.h>

#include <algorithm>
#include <array>

#include "board/text.hpp"
#include "platform/file_dialogs.hpp"
#include "platform/x11/click_check.hpp"
#include "platform/x11/connection.hpp"
#include "platform/x11/cursor.hpp"
#include "platform/x11/monitors.hpp"
#include "platform/x11/window_tree.hpp"

namespace gridpilot::x11 {
namespace {

using namespace std::chrono_literals;

/// How long after creating a window a program is expected to have asked to show it.
constexpr auto time_to_map = 3ms;
constexpr auto longest_wait_for_manager = 250ms;

/// Where XKB's layouts put them. Caps Lock and Num Lock have masks of their own.
constexpr std::array<std::pair<unsigned, std::string_view>, 5> modifier_names{{{ControlMask, "Ctrl"},
                                                                               {Mod1Mask, "Alt"},
                                                                               {Mod4Mask, "Super"},
                                                                               {ShiftMask, "Shift"},
                                                                               {Mod5Mask, "AltGr"}}};

unsigned modifier_masks() {
    unsigned all = 0;
    for (const auto& [mask, name] : modifier_names) all |= mask;
    return all;
}

class X11Desktop final : public Desktop {
public:
    X11Desktop() : probe_(XCreateSimpleWindow(x_.display(), x_.root(), 0, 0, 1, 1, 0, 0, 0)) {
        XSelectInput(x_.display(), x_.root(), SubstructureNotifyMask);
        XSelectInput(x_.display(), probe_, StructureNotifyMask);
    }

    std::vector<WindowInfo> windows() override {
        std::vector<WindowInfo> found;
        for (const Window client : tree_.clients()) {
            if (auto info = window(client)) found.push_back(std::move(*info));
        }
        return found;
    }

    std::optional<WindowInfo> window(WindowId id) override {
        XWindowAttributes attributes;
        if (!read_attributes(id, attributes)) return std::nullopt;
        const auto client = x_.area_of(id, attributes);
        if (!client) return std::nullopt;
        const auto state = x_.numbers(id, "WM_STATE");
        const bool iconic = !state.empty() && state.front() == IconicState;
        const std::string classes = x_.text(id, "WM_CLASS") + '\0';
        const std::vector<std::string_view> names = split(classes, '\0');
        return WindowInfo{id,
                          title(id),
                          std::string(names[0]),
                          *client,
                          iconic || attributes.map_state != IsViewable,
                          std::string(names[1])};
    }

    std::optional<Rect> shown_at(WindowId id) override {
        XWindowAttributes attributes;
        if (!read_attributes(id, attributes) || attributes.map_state != IsViewable) return std::nullopt;
        return x_.area_of(id, attributes);
    }

    std::string title(WindowId id) override {
        const std::string name = x_.text(id, "_NET_WM_NAME");
        return name.empty() ? x_.text(id, "WM_NAME") : name;
    }

    std::vector<WindowInfo> dialogs_of(WindowId id) override {
        std::vector<WindowInfo> dialogs;
        for (const Window client : tree_.clients()) {
            if (client == id || !belongs_to(client, id)) continue;
            auto info = window(client);
            if (!info || info->minimised) continue;
            info->file_dialog = named_as_file_dialog(*info, x_.text(client, "WM_WINDOW_ROLE"));
            dialogs.push_back(std::move(*info));
        }
        return dialogs;
    }

    std::optional<WindowId> focused_window() override {
        if (keyboard_held()) return std::nullopt;
        let_windows_settle();
        Window focus = None;
        int revert = 0;
        XGetInputFocus(x_.display(), &focus, &revert);
        if (focus == None) return std::nullopt;
        if (focus == PointerRoot || focus == x_.root()) return tree_.client_at(x_.pointer().pixel);
        return tree_.client_around(focus);
    }

    std::optional<WindowId> window_at(Point pixel) override {
        if (!monitors_.show(pixel) || pointer_held()) return std::nullopt;
        const Window top = tree_.client_at(pixel);
        return let_windows_settle() ? tree_.client_at(pixel) : top;
    }

    bool takes_click(WindowId id, const Rect& client, Point pixel) override {
        return click_check_.passes(id, client, pixel) && !let_windows_settle();
    }

    void bring_forward(WindowId id) override {
        if (tree_.managed()) {
            // Some window managers would otherwise only mark a window on another workspace as urgent.
            const auto workspace = x_.numbers(id, "_NET_WM_DESKTOP");
            const auto count = x_.numbers(x_.root(), "_NET_NUMBER_OF_DESKTOPS");
            if (!workspace.empty() && !count.empty() && workspace.front() < count.front()) {
                ask_manager("_NET_CURRENT_DESKTOP", x_.root(), static_cast<long>(workspace.front()));
            }
            constexpr long on_behalf_of_user = 2;
            ask_manager("_NET_ACTIVE_WINDOW", id, on_behalf_of_user);
        } else {
            XMapRaised(x_.display(), id);
            XSetInputFocus(x_.display(), id, RevertToPointerRoot, CurrentTime);
        }
        XSync(x_.display(), False);
    }

    std::optional<std::string_view> held_modifier() override {
        const unsigned held = x_.pointer().modifiers;
        for (const auto& [mask, name] : modifier_names) {
            if ((held & mask) != 0) return name;
        }
        return std::nullopt;
    }

    std::optional<Mouse> mouse() override {
        const Pointer pointer = x_.pointer();
        return Mouse{pointer.pixel, pointer.button_down};
    }

    bool pointer_is_over_text() override { return cursor_is_i_beam(x_); }

    /// X11 has no notion of a lock, but every locker takes both devices. So does a menu, which leaves
    /// other windows in sight.
    bool locked() override {
        if (!keyboard_held() || !pointer_held()) return false;
        const Rect screen = x_.screen();
        return std::ranges::none_of(tree_.clients(), [&](Window client) {
            const auto area = shown_at(client);
            if (!area || area->overlap(screen) == screen) return false;
            // The corners of a GTK window are its shadow, which lets clicks through.
            return tree_.client_at(area->origin() + Point{area->width / 2, area->height / 2}) == client ||
                   tree_.client_at(area->origin()) == client ||
                   tree_.client_at({area->right() - 1, area->bottom() - 1}) == client;
        });
    }

    DesktopKind kind() override { return x_.is_xwayland() ? DesktopKind::xwayland : DesktopKind::native; }

private:
    bool read_attributes(WindowId id, XWindowAttributes& attributes) const {
        constexpr WindowId largest_id = 0xffffffff;
        return id <= largest_id && XGetWindowAttributes(x_.display(), id, &attributes) != 0;
    }

    [[nodiscard]] bool belongs_to(Window dialog, Window owner) const {
        constexpr int deepest_chain = 8;  // Programs do make loops.
        for (int depth = 0; depth < deepest_chain; ++depth) {
            if (XGetTransientForHint(x_.display(), dialog, &dialog) == 0) return false;
            if (dialog == owner) return true;
        }
        return false;
    }

    // A grab on the unmapped probe can never succeed, so it disturbs nobody; how it fails says whether
    // another program holds the device.
    [[nodiscard]] bool pointer_held() const {
        return XGrabPointer(x_.display(), probe_, False, 0, GrabModeAsync, GrabModeAsync, None, None,
                            CurrentTime) == AlreadyGrabbed;
    }

    [[nodiscard]] bool keyboard_held() const {
        return XGrabKeyboard(x_.display(), probe_, False, GrabModeAsync, GrabModeAsync, CurrentTime) ==
               AlreadyGrabbed;
    }

    /// A click waits in the window manager's queue, and lands on whatever that has put on top by then. So
    /// when a program has created a window or sent the manager a request, the manager gets to finish first.
    /// True if that was so.
    bool let_windows_settle() {
        bool stirring = false;
        while (const auto event = x_.next_event()) {
            stirring |= event->type == ClientMessage ||
                        (event->type == CreateNotify && event->xcreatewindow.override_redirect == 0);
        }
        if (!stirring) return false;
        steady_clock().sleep_for(time_to_map);
        // Requests are served in order, so this one is done after all of theirs.
        XResizeWindow(x_.display(), probe_, 1, 1 + (++probe_resizes_ % 2));
        const Time deadline = steady_clock().now() + longest_wait_for_manager;
        XEvent done;
        while (XCheckTypedWindowEvent(x_.display(), probe_, ConfigureNotify, &done) == 0 &&
               steady_clock().now() < deadline) {
            steady_clock().sleep_for(1ms);
        }
        return true;
    }

    void ask_manager(const char* request, Window window, long value) const {
        XEvent event{};
        event.xclient.type = ClientMessage;
        event.xclient.window = window;
        event.xclient.message_type = x_.atom(request);
        event.xclient.format = 32;
        event.xclient.data.l[0] = value;
        XSendEvent(x_.display(), x_.root(), False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
    }

    Connection x_;
    WindowTree tree_{x_};
    Monitors monitors_{x_};
    Window probe_;
    ClickCheck click_check_{x_, tree_, monitors_, probe_, modifier_masks()};
    unsigned probe_resizes_ = 0;
};

}  // namespace

std::unique_ptr<Desktop> connect_desktop() {
    return std::make_unique<X11Desktop>();
}

}  // namespace gridpilot::x11
