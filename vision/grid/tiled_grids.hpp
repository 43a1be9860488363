#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "board/geometry.hpp"

namespace gridpilot {

/// The grids that need no lines to show: sprites and textures that recur both across and down. A frame or a
/// fence recurs only one way. Each grid is centred on what recurs.
std::vector<Geometry> find_tiled_grids(const cv::Mat& image, const Rect& area, std::size_t most);

}  // namespace gridpilot
