#pragma once

#include <vector>

#include "vision/fit/border_strip.hpp"

namespace gridpilot::minesweeper {

/// The grid with a line of cells added on one side (1) or taken from it (-1).
Geometry resized(Geometry geometry, Side side, int lines);

/// The line of cells along one side.
std::vector<Point> cells_along(Size size, Side side);

/// Whether the board has one of its profile's sizes.
bool is_standard_size(const Detection& detection);

/// Whether the board is a standard one but for some lines missing toward this side.
bool is_shortened_toward(const Detection& detection, Side side);

/// Takes off outer lines that hold none of the profile's looks, and adds those beyond that are full of them:
/// faint grid lines may have ended the locator's grid early.
Geometry fit_extent(const cv::Mat& image, const Detection& detection);

}  // namespace gridpilot::minesweeper
