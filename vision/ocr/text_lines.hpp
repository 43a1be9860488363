#pragma once

#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

#include "board/point.hpp"

namespace gridpilot {

/// A row of marks that stands clear of everything else, and so may be writing.
struct TextLine {
    cv::Mat_<float> ink;  ///< The marks and a narrow margin: 0 is the background and 1 a full stroke.
    cv::Rect text;        ///< The marks' bounds within `ink`.
    Rect place;           ///< In the picture, with a wide margin.
};

/// The lines in a BGRA picture: light on dark, dark on light, or in a lamp's pure colour. One line may be
/// found more than once. A line that the picture's edge may have cut short is left out.
std::vector<TextLine> find_text_lines(const cv::Mat& image);

/// What a line says as a seven-segment display, such as "-05"; empty if it is none, or any segment is in
/// doubt.
std::string read_segments(const TextLine& line);

/// Stands for a mark that is no digit or slash, or could be either of two.
constexpr char unknown_glyph = '?';

/// What a line says in an ordinary font: digits, "-", "/", a space for a wide gap, and `unknown_glyph` for
/// each mark that is something else or in doubt.
std::string read_font(const TextLine& line);

}  // namespace gridpilot
