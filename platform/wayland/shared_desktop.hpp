#pragma once

#include "platform/desktop.hpp"
#include "platform/wayland/portal.hpp"
#include "platform/wayland/stream.hpp"

namespace gridpilot::wayland {

/// All that a portal shows of a desktop: the one window or monitor that the user has shared, on a screen
/// that is the stream's picture. It cannot tell the stacking or the focus, and so reports no obstacle; the
/// input device looks for those.
class SharedDesktop final : public Desktop {
public:
    static constexpr WindowId id = 1;

    /// The portal gives no title or class, so the user's name for the window stands for both.
    SharedDesktop(const PortalRequest& request, const std::optional<std::string>& name)
        : portal_(request), stream_(portal_.open_pipewire(), portal_.grant().node), name_(name) {}

    [[nodiscard]] Portal& portal() { return portal_; }
    [[nodiscard]] const Stream& stream() const { return stream_; }

    /// Throws once sharing has ended.
    StreamState state() {
        portal_.check_open();
        const StreamState state = stream_.state();
        if (state.ended) throw sharing_ended_error();
        return state;
    }

    std::vector<WindowInfo> windows() override {
        const char* unnamed = portal_.grant().is_window ? "shared window" : "shared screen";
        // It may be one, and what is safe to press in a browser is safe elsewhere.
        return {{id, name_.value_or(unnamed), name_.value_or(""), state().content, false, "browser"}};
    }
    std::optional<WindowInfo> window(WindowId wanted) override {
        return wanted == id ? std::optional(windows()[0]) : std::nullopt;
    }
    std::vector<WindowInfo> dialogs_of(WindowId /*id*/) override { return {}; }
    std::optional<WindowId> focused_window() override { return id; }
    std::optional<WindowId> window_at(Point /*screen_pixel*/) override { return id; }
    void bring_forward(WindowId /*id*/) override {}
    DesktopKind kind() override { return DesktopKind::portal; }

private:
    Portal portal_;
    Stream stream_;
    std::optional<std::string> name_;
};

}  // namespace gridpilot::wayland
