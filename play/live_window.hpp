#pragma once

#include "play/backend.hpp"
#include "play/session.hpp"

namespace gridpilot {

/// A window on a real desktop, with its capture and its input. The backend must outlive it.
class LiveWindow final : public GameWindow {
public:
    LiveWindow(const Backend& backend, WindowId id, bool dry_run = false);

    /// This window and the log must outlive it.
    [[nodiscard]] Session session(PlayLog& log) { return {*source_, *sink_, clock_, *this, log}; }

    [[nodiscard]] std::vector<WindowInfo> dialogs() override { return desktop_.dialogs_of(id_); }
    [[nodiscard]] bool tells_only_pixels() override { return desktop_.kind() == DesktopKind::portal; }
    void bring_forward() override { desktop_.bring_forward(id_); }
    void bring_dialog_forward(WindowId dialog) override { desktop_.bring_forward(dialog); }
    void ask_user(Delivery obstacle) override;
    [[nodiscard]] std::string title() override { return desktop_.title(id_); }
    [[nodiscard]] bool knows_focus() const override { return knows_focus_; }
    /// Whether its picture is of a whole monitor, with whatever is on that.
    [[nodiscard]] bool is_whole_screen() const { return is_whole_screen_; }
    [[nodiscard]] bool pointer_is_over_text() override { return desktop_.pointer_is_over_text(); }
    [[nodiscard]] std::optional<Error> blocked_input() override;
    [[nodiscard]] Error explain(Fault fault) override;

private:
    Desktop& desktop_;
    Clock& clock_;
    WindowId id_;
    bool knows_focus_;
    bool is_whole_screen_;
    std::unique_ptr<FrameSource> source_;
    std::unique_ptr<InputSink> sink_;
};

}  // namespace gridpilot
