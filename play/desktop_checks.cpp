#include "play/desktop_checks.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "input/remote_control.hpp"
#include "platform/diagnosis.hpp"

namespace gridpilot {
namespace {

bool is_showing(const ExaminedWindow& entry) {
    return !entry.window.minimised;
}

}  // namespace

std::vector<ExaminedWindow> examine_windows(const Backend& backend, const WindowQuery& query) {
    Desktop& desktop = *backend.desktop;
    std::vector<ExaminedWindow> examined;
    for (const WindowInfo& window :
         query.window ? std::vector{choose_window(desktop, *query.window)} : desktop.windows())
        examined.push_back(examine_window(backend, window, query));
    return examined;
}

bool shows_board(const ExaminedWindow& entry) {
    return entry.found.occluded || !entry.found.boards.empty();
}

std::string check_display(Desktop& desktop, const std::vector<ExaminedWindow>& windows) {
    if (desktop.locked()) throw locked_error();
    if (std::ranges::none_of(windows, shows_board)) {
        if (auto unseen = unseen_windows_error(desktop)) throw Error(*unseen);
    }
    if (desktop.kind() == DesktopKind::portal)
        return "Wayland's portal: only what you have shared can be seen";
    return desktop.kind() == DesktopKind::xwayland
               ? "XWayland: only its windows can be seen, and input may be refused"
               : "connected and unlocked";
}

std::string check_capture(Desktop& desktop, const std::vector<ExaminedWindow>& windows) {
    const auto shown = std::ranges::find_if(windows, is_showing);
    if (shown == windows.end()) return "no window is showing, so there was nothing to try";
    const auto pictures =
        std::ranges::count_if(windows, [](const auto& entry) { return !is_blank(entry.pixels); });
    if (pictures == 0) throw blank_capture_error(desktop, shown->window.id);
    return fmt::format("{} of {} windows gave a picture", pictures, windows.size());
}

std::string check_input(const Backend& backend, const std::vector<ExaminedWindow>& windows) {
    Desktop& desktop = *backend.desktop;
    if (desktop.locked()) throw locked_error();
    for (const ExaminedWindow& entry : windows) {
        if (shows_board(entry) && desktop.elevated(entry.window.id)) throw elevated_error();
    }
    if (desktop.kind() == DesktopKind::portal) {
        const WindowInfo& shared = windows.at(0).window;
        const Point middle =
            shared.client.origin() + Point{shared.client.width / 2, shared.client.height / 2};
        const std::unique_ptr<InputDevice> device = backend.checked_input();
        // The user's hand has only just left the desktop's dialog.
        for (const Time end = backend.clock->now() + std::chrono::seconds(5); !device->aim(Hover{middle});
             backend.clock->sleep_for(std::chrono::milliseconds(50))) {
            if (backend.clock->now() >= end) throw out_of_reach_error(desktop, shared.id);
        }
        return "the pointer obeys; your own mouse is seen only over the game, and your keys not at all";
    }
    if (desktop.kind() == DesktopKind::xwayland) {
        auto target = std::ranges::find_if(windows, shows_board);
        if (target == windows.end()) target = std::ranges::find_if(windows, is_showing);
        if (target == windows.end()) return "no window is showing, so there was nothing to try";
        await_remote_control(desktop, target->window.id, *backend.checked_input(), *backend.clock);
        return "the pointer obeys; your own mouse and keys are seen only in XWayland's windows";
    }
    if (!pointer_obeys(*backend.checked_input())) {
        throw Error(ExitCode::platform,
                    "Moving the pointer had no effect, probably because the desktop or another program holds "
                    "it; allow remote control if the desktop asks, and close what has captured the mouse.");
    }
    return "the pointer obeys, and your own mouse and keys can be watched for a stop";
}

const ExaminedWindow& window_for_snapshot(const std::vector<ExaminedWindow>& windows) {
    if (windows.size() == 1) return windows.front();
    const auto shows_clearly = [](const ExaminedWindow& entry) {
        return shows_board(entry) && !entry.found.weak;
    };
    if (std::ranges::count_if(windows, shows_clearly) == 1)
        return *std::ranges::find_if(windows, shows_clearly);
    throw Error(ExitCode::bad_input,
                "No one window stands out for the snapshot; open the game and name it with --window ID.");
}

}  // namespace gridpilot
