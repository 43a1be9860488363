#pragma once

#include "vision/grid_locator.hpp"

namespace gridpilot {

/// With this much evidence, a grid's lines are no accident of a texture or of text.
constexpr double sure_evidence = 0.97;

/// The grids whose cells have lines, gaps or bevels between them; of the given size, if there is one.
std::vector<GridProposal> find_ruled_grids(const cv::Mat& image, std::optional<Size> size);

}  // namespace gridpilot
