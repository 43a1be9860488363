#pragma once

#include <optional>

namespace gridpilot::snake {

/// What is known of a field along one axis, in pixels.
struct AxisSight {
    int start = 0;  ///< Of the ground, which may have a margin that the snake never enters.
    int length = 0;
    double middle = 0;  ///< Of some cell.
    double step = 0;
    double doubt = 0;  ///< How far the pitch may be from the step.
};

struct Lattice {
    double start = 0;
    double pitch = 0;
    int cells = 0;
    bool fills_field = false;  ///< Or leaves the same margin at both ends.
};

/// The cells of one axis: as many as lie on the field in step with the snake.
Lattice lattice_on(const AxisSight& sight);

}  // namespace gridpilot::snake
