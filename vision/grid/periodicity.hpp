#pragma once

#include <vector>

#include "vision/grid/edges.hpp"

namespace gridpilot {

/// A part of a picture whose edges repeat along both axes.
struct PeriodicPatch {
    cv::Rect area;
    cv::Point2d pitch;  ///< To about a pixel.
    double weight = 0;  ///< Grows with the patch's size and regularity.
};

/// Finds pitches of about 7 to 30 pixels, the weightiest patch first; halve the picture for larger ones.
std::vector<PeriodicPatch> find_periodic_patches(const Edges& edges);

}  // namespace gridpilot
