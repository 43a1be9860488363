#pragma once

#include <vector>

#include "input/input_sink.hpp"
#include "platform/interrupt.hpp"

namespace gridpilot {

/// Sends nothing, and keeps what it was asked to send. Ctrl+C stops the run.
class DryRun final : public InputSink {
public:
    [[nodiscard]] Delivery perform(const Action& action, const Rect& /*client*/) override {
        check_user();
        actions_.push_back(action);
        return Delivery::sent;
    }

    void check_user() override { InterruptWatch::check(); }

    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }

private:
    InterruptWatch interrupts_;
    std::vector<Action> actions_;
};

}  // namespace gridpilot
