#pragma once

#include "platform/desktop.hpp"
#include "play/stage.hpp"

namespace gridpilot {

/// A window on a real desktop, which must outlive this.
class LiveWindow final : public GameWindow {
public:
    LiveWindow(Desktop& desktop, WindowId id) : desktop_(&desktop), id_(id) {}

    [[nodiscard]] bool has_dialog() override { return !desktop_->dialogs_of(id_).empty(); }
    void bring_forward() override { desktop_->bring_forward(id_); }

private:
    Desktop* desktop_;
    WindowId id_;
};

}  // namespace gridpilot
