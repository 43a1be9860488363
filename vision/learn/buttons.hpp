#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "board/geometry.hpp"

namespace gridpilot {

/// A pixel as a place tied to the board's nearest corner or middle, which holds on a board of another size.
Anchor anchor_of(Point pixel, const Geometry& geometry);

/// The places near a finished board that may start a new game, likeliest first: what the game's end changed,
/// such as a face or a "Play again", then what stands over the middle of the board. `in_play` is the same
/// window before the end, or empty. Form fields, a browser's own controls and a title bar's buttons are left
/// out.
std::vector<Anchor> find_buttons(const cv::Mat& finished, const cv::Mat& in_play, const Geometry& geometry,
                                 bool in_browser);

}  // namespace gridpilot
