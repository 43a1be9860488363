#pragma once

#include "input/input_sink.hpp"
#include "platform/interrupt.hpp"

namespace gridpilot {

/// Sends nothing. Ctrl+C stops the run.
class DryRun final : public InputSink {
public:
    [[nodiscard]] Delivery perform(const Action& /*action*/, const Rect& /*client*/) override {
        check_user();
        return Delivery::sent;
    }

    void check_user() override { InterruptWatch::check(); }

private:
    InterruptWatch interrupts_;
};

}  // namespace gridpilot
