#include "play/backend.hpp"

#include "board/error.hpp"
#include "input/guard.hpp"
#include "input/remote_control.hpp"
#include "platform/diagnosis.hpp"

namespace gridpilot {

std::unique_ptr<InputDevice> Backend::checked_input() const {
    if (!(checks.position && checks.stacking && checks.focus && checks.user_input)) {
        throw Error(ExitCode::platform,
                    "On " + std::string(name) +
                        " it cannot be checked that input reaches only the game; use --dry-run, "
                        "or another desktop.");
    }
    return open_input();
}

std::unique_ptr<InputSink> Backend::guarded_input(WindowId game) const {
    if (desktop->elevated(game)) throw elevated_error();
    std::unique_ptr<InputDevice> device = checked_input();
    if (desktop->under_wayland()) await_remote_control(*desktop, game, *device, *clock);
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

Backend connect_backend(const std::vector<BackendFactory>& factories) {
    std::optional<Error> first_failure;
    for (const BackendFactory connect : factories) {
        try {
            return connect();
        } catch (const Error& failure) {
            if (!first_failure) first_failure = failure;
        }
    }
    throw Error(first_failure.value());
}

}  // namespace gridpilot
