#include "play/live_window.hpp"

#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "platform/diagnosis.hpp"
#include "platform/interrupt.hpp"

namespace gridpilot {
namespace {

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

}  // namespace

LiveWindow::LiveWindow(const Backend& backend, WindowId id, bool dry_run)
    : desktop_(*backend.desktop),
      clock_(*backend.clock),
      id_(id),
      knows_focus_(backend.checks.focus),
      is_whole_screen_(!backend.checks.stacking),
      source_(backend.capture(id)),
      sink_(dry_run ? std::make_unique<DryRun>() : backend.guarded_input(id)) {}

void LiveWindow::ask_user(Delivery obstacle) {
    if (const auto key = desktop_.held_modifier()) {
        spdlog::warn("The {} key is held down; let go of it to go on.", *key);
        return;
    }
    if (obstacle == Delivery::dialog) return spdlog::warn("A dialog of the game is open; close it to go on.");
    const char* state = "is minimised or hidden";
    if (obstacle == Delivery::moved) state = "keeps moving";
    if (obstacle == Delivery::covered) state = "is covered by another window or off the screen";
    if (obstacle == Delivery::covered && desktop_.kind() == DesktopKind::portal)
        state = "is covered, minimised or off the screen";
    if (obstacle == Delivery::unfocused) state = "does not have the keyboard focus";
    spdlog::warn("The game's window {}; click the game to go on.", state);
}

std::optional<Error> LiveWindow::blocked_input() {
    const bool blocked =
        desktop_.elevated(id_) || desktop_.kind() == DesktopKind::xwayland || desktop_.locked();
    return blocked ? std::optional(explain(Fault::no_effect)) : std::nullopt;
}

Error LiveWindow::explain(Fault fault) {
    if (const std::vector<WindowInfo> open = dialogs(); !open.empty() && !desktop_.locked()) {
        const std::string name =
            open[0].title.empty() ? "" : fmt::format(", `{}`,", printable(open[0].title));
        return {ExitCode::platform,
                fmt::format("A dialog of the game{} stays open; close it and try again.", name)};
    }
    if (fault == Fault::no_effect) return no_effect_error(desktop_, id_);
    if (fault == Fault::blank_capture) return blank_capture_error(desktop_, id_);
    return out_of_reach_error(desktop_, id_);
}

}  // namespace gridpilot
