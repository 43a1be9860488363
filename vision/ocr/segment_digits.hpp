#pragma once

#include <string>

#include "vision/ocr/text_lines.hpp"

namespace gridpilot {

/// What a line says as a seven-segment display, such as "-05"; empty if it is none, or any segment is in
/// doubt.
std::string read_segments(const TextLine& line);

}  // namespace gridpilot
