#include "input/remote_control.hpp"

#include <spdlog/spdlog.h>

#include "input/echoes.hpp"
#include "input/user_stop.hpp"
#include "platform/diagnosis.hpp"
#include "platform/watchdog.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration arrival_poll = 5ms;
constexpr Duration move_again_after = 500ms;
constexpr Duration time_to_consent = 60s;

/// On the window, since XWayland sees the pointer nowhere else, and not where the pointer already is.
Point place_to_try(Desktop& desktop, WindowId window, Point pointer) {
    const auto info = desktop.window(window);
    if (!info) throw window_closed_error();
    const Rect& area = info->client;
    const auto at_quarters = [&](Point quarters) {
        return area.origin() + Point{area.width * quarters.x / 4, area.height * quarters.y / 4};
    };
    for (const Point quarters : {Point{2, 2}, Point{1, 1}, Point{3, 1}, Point{1, 3}, Point{3, 3}}) {
        const Point place = at_quarters(quarters);
        if (!Echoes::is_near(pointer, place) && desktop.window_at(place)) return place;
    }
    return at_quarters(Echoes::is_near(pointer, at_quarters({2, 2})) ? Point{1, 1} : Point{2, 2});
}

}  // namespace

void await_remote_control(Desktop& desktop, WindowId window, InputDevice& device, Clock& clock) {
    UserStop stop(device, clock);
    const Time deadline = clock.now() + time_to_consent;
    for (int attempt = 0; attempt == 0 || (clock.now() < deadline && !past_time_limit()); ++attempt) {
        if (attempt == 1) desktop.bring_forward(window);  // One of Wayland's own windows may cover it.
        if (attempt == 2)
            spdlog::warn(
                "The desktop holds input back; allow remote control if it asks, and uncover the game.");
        const Point start = device.pointer();
        const Point place = place_to_try(desktop, window, start);
        device.move_to(place);
        for (const Time end = clock.now() + move_again_after; clock.now() < end;
             clock.sleep_for(arrival_poll)) {
            stop.check();
            if (Echoes::is_near(device.pointer(), place)) return device.move_to(start);
        }
    }
    throw Error(
        ExitCode::platform,
        "Wayland let no input through; allow remote control when the desktop asks, or run the game and "
        "gridpilot inside Xephyr or an X11 session.");
}

}  // namespace gridpilot
