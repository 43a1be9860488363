#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "vision/ocr/text_lines.hpp"

namespace gridpilot {

struct GlyphShape {
    char symbol = unknown_glyph;
    cv::Mat_<float> ink;
};

/// The digits and the slash in the forms and weights that common fonts give them, and other marks that
/// could be taken for them.
std::vector<GlyphShape> draw_glyph_shapes();

struct GlyphMatch {
    char symbol = unknown_glyph;
    float distance = 1;  ///< From the nearest shape: 0 is the same, 1 has no edge in common.
    float margin = 0;    ///< How much further the nearest other symbol is.
};

/// The symbol whose shape is nearest to one mark, whatever its size and weight.
GlyphMatch match_glyph(const cv::Mat_<float>& ink);

}  // namespace gridpilot
