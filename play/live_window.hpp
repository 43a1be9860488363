#pragma once

#include "platform/desktop.hpp"
#include "platform/diagnosis.hpp"
#include "play/stage.hpp"

namespace gridpilot {

/// A window on a real desktop, which must outlive this.
class LiveWindow final : public GameWindow {
public:
    LiveWindow(Desktop& desktop, WindowId id) : desktop_(&desktop), id_(id) {}

    [[nodiscard]] bool has_dialog() override { return !desktop_->dialogs_of(id_).empty(); }
    void bring_forward() override { desktop_->bring_forward(id_); }
    [[nodiscard]] std::string title() override { return desktop_->window(id_).value_or(WindowInfo{}).title; }

    [[nodiscard]] Error explain(Fault fault) override {
        if (fault == Fault::no_effect) return no_effect_error(*desktop_, id_);
        if (fault == Fault::blank_capture) return blank_capture_error(*desktop_, id_);
        return out_of_reach_error(*desktop_, id_);
    }

private:
    Desktop* desktop_;
    WindowId id_;
};

}  // namespace gridpilot
