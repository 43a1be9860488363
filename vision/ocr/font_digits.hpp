#pragma once

#include <string>

#include "vision/ocr/glyph_shapes.hpp"
#include "vision/ocr/text_lines.hpp"

namespace gridpilot {

/// What a line says in an ordinary font: digits, "-", "/", a space for a wide gap, and `unknown_glyph` for
/// each mark that is something else or in doubt.
std::string read_font(const TextLine& line);

}  // namespace gridpilot
