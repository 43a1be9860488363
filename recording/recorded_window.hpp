#pragma once

#include <deque>

#include "play/game_window.hpp"
#include "recording/frame_sequence.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::recording {

/// What a session touches, where all there is of the window is one recorded frame. The picture never changes
/// by itself, input fares as it did then, and time passes only by waiting.
class RecordedWindow final : public FrameSource, public InputSink, public Clock, public GameWindow {
public:
    void show(const RecordedFrame& frame) {
        frame_ = {frame.pixels, bounds_of(frame.pixels), Time(frame.time)};
        deliveries_.assign(frame.deliveries.begin(), frame.deliveries.end());
        now_ = std::max(now_, frame_.time);
    }

    std::optional<Frame> grab() override { return frame_; }
    bool wait_for_change(Duration timeout) override {
        sleep_for(timeout);
        return false;
    }

    [[nodiscard]] Delivery perform(const Action& /*action*/, const Rect& /*client*/) override {
        if (deliveries_.empty()) return Delivery::sent;
        const Delivery delivery = deliveries_.front();
        deliveries_.pop_front();
        return delivery;
    }
    void check_user() override {}

    [[nodiscard]] Time now() const override { return now_; }
    void sleep_for(Duration length) override { now_ += length; }

private:
    Frame frame_;
    std::deque<Delivery> deliveries_;
    Time now_;
};

}  // namespace gridpilot::recording
