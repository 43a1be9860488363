#pragma once

#include <functional>
#include <optional>

#include "board/point.hpp"

// On a scaled desktop the portal's pointer has units of its own, and nothing says how large they are. They
// are measured by moving the pointer, and watching for the stream's report of the cursor: its echo.
namespace gridpilot::wayland {

struct PointerScale {
    double pixels = 1;  ///< Of the picture, for each unit that is sent.
    double echo = 1;    ///< Of the echo, likewise.
};

/// Moves the pointer to a place in its own units, and gives the echo, if one comes.
using Probe = std::function<std::optional<Point>(Point place)>;

/// A place where the pointer is over what is shared, and the size of the echo there.
struct ClearPlace {
    Point place;
    double echo = 1;
};

/// Tries places all over the content, for one that nothing covers. The pointer is left there.
std::optional<ClearPlace> find_clear_place(const Rect& content, const std::optional<PointerScale>& scale,
                                           const Probe& probe);

/// For a window, by where its echo ends. Nothing if its right or its bottom side is hidden.
std::optional<PointerScale> measure_window_scale(Size picture, const Rect& content, double echo,
                                                 const Probe& probe);

/// A monitor's echo is in the picture's pixels.
PointerScale measure_monitor_scale(Size picture, double echo, const Probe& probe);

}  // namespace gridpilot::wayland
