#include "platform/x11/monitors.hpp"

#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <span>
#include <utility>

namespace gridpilot::x11 {

Monitors::Monitors(const Connection& x) : x_(x) {
    std::pair version{0, 0};
    listed_ = x.has_extension("RANDR") &&
              XRRQueryVersion(x.display(), &version.first, &version.second) != 0 &&
              version >= std::pair{1, 5};
}

bool Monitors::show(Point pixel) const {
    int count = 0;
    const std::unique_ptr<XRRMonitorInfo, decltype(&XRRFreeMonitors)> list(
        listed_ ? XRRGetMonitors(x_.display(), x_.root(), True, &count) : nullptr, XRRFreeMonitors);
    // With no monitor at all, as on a headless server, the pointer goes anywhere.
    if (!list || count <= 0) return x_.screen().contains(pixel);
    return std::ranges::any_of(std::span(list.get(), count), [&](const XRRMonitorInfo& monitor) {
        return Rect{monitor.x, monitor.y, monitor.width, monitor.height}.contains(pixel);
    });
}

}  // namespace gridpilot::x11
