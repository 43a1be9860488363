#include "capture/wayland/stream_capture.hpp"

namespace gridpilot::wayland {
namespace {

class StreamCapture final : public FrameSource {
public:
    explicit StreamCapture(SharedDesktop& desktop) : desktop_(desktop) {}

    std::optional<Frame> grab() override {
        const StreamState state = desktop_.state();
        grabbed_ = state.pictures;
        return Frame{state.pixels, state.content, steady_clock().now()};
    }

    bool wait_for_change(Duration timeout) override {
        const auto is_new = [this](const StreamState& state) { return state.pictures != grabbed_; };
        const StreamState state = desktop_.stream().wait_until(timeout, is_new);
        return is_new(state) || state.ended;
    }

    // An idle watch does not grab, and must still hear that sharing has ended.
    bool wait_for_user(Duration timeout) override {
        desktop_.state();
        return wait_for_change(timeout);
    }

private:
    SharedDesktop& desktop_;
    std::uint64_t grabbed_ = 0;  ///< The last grab's picture, by its number.
};

}  // namespace

std::unique_ptr<FrameSource> capture_stream(SharedDesktop& desktop) {
    return std::make_unique<StreamCapture>(desktop);
}

}  // namespace gridpilot::wayland
