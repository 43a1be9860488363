#pragma once

#include <vector>

#include "vision/classifier.hpp"

namespace gridpilot {

/// Shifts and stretches a grid, by up to a fifth of a cell, to where the given cells best match a profile's
/// looks. The locator puts lines in the middle of a border, while each skin has its own idea of where a cell
/// starts.
Geometry align(const cv::Mat& image, const Geometry& geometry, const std::vector<Point>& cells,
               const Classifier& classifier, double inset);

/// The same, by a pixel or two, for a profile that lacks most looks: only the cells that it knows well count.
Detection align_known_looks(const cv::Mat& image, const Geometry& grid, const Profile& profile);

}  // namespace gridpilot
