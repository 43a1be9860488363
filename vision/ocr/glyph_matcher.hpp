#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/ocr/text_lines.hpp"

namespace gridpilot {

struct GlyphMatch {
    char symbol = unknown_glyph;
    float distance = 1;  ///< From the nearest shape: 0 is the same, 1 has no edge in common.
    float margin = 0;    ///< How much further the nearest other symbol is.
};

/// The symbol whose shape is nearest to one mark, whatever its size and weight.
GlyphMatch match_glyph(const cv::Mat_<float>& ink);

}  // namespace gridpilot
