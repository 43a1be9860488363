#pragma once

#include <filesystem>
#include <map>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "board/cell.hpp"

namespace gridpilot::training {

/// Glyphs by the kind of cell that they stand for; `unknown` has letters, long numbers, icons and emoji. Each
/// is cut to its bounds, and is a mask or else BGRA with its colours multiplied by alpha.
struct Glyphs {
    static constexpr int side = 32;  ///< The longer one.

    std::map<Cell, std::vector<cv::Mat>> masks;
    std::map<Cell, std::vector<cv::Mat>> emoji;
};

/// From every font under a folder.
Glyphs load_glyphs(const std::filesystem::path& folder);

/// Cut to its bounds and brought to a glyph's size. Empty if it is blank.
cv::Mat as_glyph(const cv::Mat& picture);

}  // namespace gridpilot::training
