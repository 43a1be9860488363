#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "tests/training/marks/dice.hpp"
#include "vision/learn/icon_reader.hpp"

namespace gridpilot::training {

/// Emoji and the glyphs of icon fonts, each cut to its bounds, by what they show. `other` has letters too.
using IconGlyphs = std::map<Icon, std::vector<std::vector<cv::Mat>>>;

/// A list for each font under a folder that has any, so that a large font does not drown the rest.
IconGlyphs load_icon_glyphs(const std::filesystem::path& folder);

/// A BGRA picture of an icon on a ground, perhaps in a frame.
cv::Mat draw_icon(Icon icon, const IconGlyphs& glyphs, Dice dice);

/// A BGRA ground that may be shaded.
cv::Mat draw_ground(cv::Size size, const Bgr& colour, Dice dice);

/// Lays a mask in a colour, or BGRA with its colours multiplied by alpha, over a BGRA picture.
void lay_over(cv::Mat& picture, const cv::Mat& glyph, cv::Point corner, const Bgr& colour);

/// Blurs some pictures, as a zoomed page does.
cv::Mat softened(const cv::Mat& picture, Dice dice);

}  // namespace gridpilot::training
