#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "board/geometry.hpp"

namespace gridpilot {

/// A cell counts when no more than this share of it is past the picture's edge, as after a tight crop.
constexpr double overhang = 0.25;

/// What the user said with --region and --board.
struct SearchHints {
    std::optional<Rect> region;
    std::optional<Size> board;
};

struct GridProposal {
    Geometry geometry;    ///< Its lines run down the middle of the bevels, gaps or lines between cells.
    double evidence = 0;  ///< From 0 to 1: the share of the borders that show, or of the cells that recur.
};

/// The grids in a BGRA picture, from its lines and its repeated tiles; the most convincing comes first.
/// Text, tables and tiled wallpaper are grids too: a profile, or a click, must tell which one is a game.
std::vector<GridProposal> propose_grids(const cv::Mat& image, const SearchHints& hints = {});

/// Only those that lines show. That is quicker, and enough where a profile's looks will correct the extent.
std::vector<GridProposal> propose_ruled_grids(const cv::Mat& image, const SearchHints& hints = {});

}  // namespace gridpilot
