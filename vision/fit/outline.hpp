#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "vision/classifier.hpp"

namespace gridpilot {

enum class Side : std::uint8_t { left, top, right, bottom };
inline constexpr std::array all_sides{Side::left, Side::top, Side::right, Side::bottom};

constexpr bool is_upright(Side side) {
    return side == Side::left || side == Side::right;
}

/// The grid with a line of cells added on one side (1) or taken from it (-1).
Geometry resized(Geometry geometry, Side side, int lines);

/// The line of cells along one side.
std::vector<Point> cells_along(Size size, Side side);

/// Takes off outer lines that hold none of the profile's looks, and adds those beyond that are full of them:
/// faint grid lines may have ended the locator's grid early.
Geometry fit_outline(const cv::Mat& image, Geometry geometry, const Classifier& classifier, double inset);

}  // namespace gridpilot
