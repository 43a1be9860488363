#pragma once

#include <map>

#include "play/backend.hpp"

namespace gridpilot::testing {

/// Windows that are still pictures, a mouse that does nothing, and a clock that moves only when it is waited
/// on.
class MockDesktop final : public Desktop, public Clock {
public:
    struct Window {
        WindowInfo info;
        cv::Mat pixels;
    };

    /// The backend owns the desktop that `desktop` is set to.
    static Backend backend(MockDesktop*& desktop) {
        auto owned = std::make_unique<MockDesktop>();
        MockDesktop* const self = desktop = owned.get();
        return {.name = "a mock",
                .desktop = std::move(owned),
                .capture = [self](WindowId id) { return std::make_unique<Still>(*self, id); },
                .open_input = [] { return std::make_unique<IdleDevice>(); },
                .checks = {true, true, true, true},
                .clock = self};
    }

    WindowId open(const std::string& title, const cv::Mat& pixels, const std::string& class_name = "") {
        const WindowId id = all.size() + 1;
        all[id] = {{id, title, class_name, {0, 0, pixels.cols, pixels.rows}}, pixels};
        return id;
    }

    std::vector<WindowInfo> windows() override {
        std::vector<WindowInfo> infos;
        for (const auto& entry : all) infos.push_back(entry.second.info);
        return infos;
    }
    std::optional<WindowInfo> window(WindowId id) override {
        return all.contains(id) ? std::optional(all[id].info) : std::nullopt;
    }
    std::vector<WindowInfo> dialogs_of(WindowId /*id*/) override { return {}; }
    std::optional<WindowId> focused_window() override { return focus; }
    std::optional<WindowId> window_at(Point /*pixel*/) override { return focus; }
    void bring_forward(WindowId id) override {
        all[id].info.minimised = false;
        focus = id;
    }
    bool elevated(WindowId id) override { return id == elevated_window; }
    [[nodiscard]] Time now() const override { return time; }
    void sleep_for(Duration length) override { time += length; }

    std::map<WindowId, Window> all;
    std::optional<WindowId> focus;
    std::optional<WindowId> elevated_window;
    Time time;

private:
    struct Still final : FrameSource {
        Still(MockDesktop& owner, WindowId id) : desktop(owner), window(owner.all.at(id)) {}
        std::optional<Frame> grab() override {
            if (window.info.minimised) return std::nullopt;
            return Frame{window.pixels, window.info.client, desktop.time};
        }
        bool wait_for_change(Duration timeout) override {
            desktop.sleep_for(timeout);
            return false;
        }

        MockDesktop& desktop;
        Window& window;
    };

    struct IdleDevice final : InputDevice {
        void click(const Click& /*click*/) override {}
        void move_to(Point /*pixel*/) override {}
        void press(const Key& /*key*/) override {}
        Point pointer() override { return {}; }
        UserActivity user_activity() override { return {}; }
    };
};

}  // namespace gridpilot::testing
