#include "play/backend.hpp"

#include "board/error.hpp"
#include "input/guard.hpp"
#include "input/remote_control.hpp"
#include "platform/diagnosis.hpp"

namespace gridpilot {

std::unique_ptr<InputDevice> Backend::checked_input() const {
    if (!checks.user_input) {
        throw Error(ExitCode::platform,
                    "On " + std::string(name) +
                        " it cannot be checked that input reaches only the game; use --dry-run, "
                        "or another desktop.");
    }
    if (!checks.stacking && !allows_whole_screen) {
        throw Error(ExitCode::platform,
                    "The desktop shares a whole screen, so input would go to whichever window is on top; "
                    "add --whole-screen to accept that, or run the game under XWayland.");
    }
    return open_input();
}

std::unique_ptr<InputSink> Backend::guarded_input(WindowId game) const {
    if (desktop->elevated(game)) throw elevated_error();
    std::unique_ptr<InputDevice> device = checked_input();
    if (desktop->kind() == DesktopKind::xwayland) await_remote_control(*desktop, game, *device, *clock);
    return gridpilot::guarded_input(*desktop, game, std::move(device), *clock);
}

cv::Mat Backend::snapshot(WindowId window) const {
    try {
        const auto source = capture(window);
        const std::optional<Frame> frame = source->grab();
        return frame ? frame->pixels.clone() : cv::Mat();
    } catch (const Error&) {
        if (desktop->window(window)) throw;
        return {};
    }
}

}  // namespace gridpilot
