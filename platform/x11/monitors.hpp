#pragma once

#include "platform/x11/connection.hpp"

namespace gridpilot::x11 {

/// The root window may have parts that no monitor shows. The server keeps the pointer out of them, so a click
/// that is aimed there lands on the nearest monitor's edge.
class Monitors {
public:
    explicit Monitors(const Connection& x);

    /// It asks anew each time, in one round trip, since monitors come and go.
    [[nodiscard]] bool show(Point pixel) const;

private:
    const Connection& x_;
    bool listed_ = false;
};

}  // namespace gridpilot::x11
