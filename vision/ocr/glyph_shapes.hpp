#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace gridpilot {

/// Stands for a mark that is no digit or slash, or could be either of two.
constexpr char unknown_glyph = '?';

struct GlyphShape {
    char symbol = unknown_glyph;
    cv::Mat_<float> ink;
};

/// The digits and the slash in the forms and weights that common fonts give them, and other marks that
/// could be taken for them.
std::vector<GlyphShape> draw_glyph_shapes();

}  // namespace gridpilot
