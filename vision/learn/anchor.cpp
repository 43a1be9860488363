#include "vision/learn/anchor.hpp"

#include <algorithm>
#include <cmath>

namespace gridpilot {

Anchor anchor_of(Point pixel, const Geometry& geometry) {
    const auto along = [](double place, double start, double pitch, int cells) {
        const double share = std::round(2 * std::clamp((place - start) / (pitch * cells), 0.0, 1.0)) / 2;
        return std::pair(
            share, static_cast<double>(std::lround(((place - start) / pitch - share * cells) * 10)) / 10);
    };
    const auto [at_x, offset_x] =
        along(pixel.x, geometry.origin().x, geometry.pitch().x, geometry.cells().width);
    const auto [at_y, offset_y] =
        along(pixel.y, geometry.origin().y, geometry.pitch().y, geometry.cells().height);
    return {{at_x, at_y}, {offset_x, offset_y}};
}

}  // namespace gridpilot
