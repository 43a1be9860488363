#pragma once

#include <opencv2/core/mat.hpp>

#include "tests/training/marks/dice.hpp"

// Marks as games draw them, each a coloured glyph that shows on the ground.
namespace gridpilot::training {

cv::Mat draw_flag(Dice dice, const Bgr& ground);
cv::Mat draw_mine(Dice dice, const Bgr& ground);
cv::Mat draw_cross(Dice dice, const Bgr& ground);
cv::Mat draw_dot(Dice dice, const Bgr& ground);
cv::Mat draw_pointer(Dice dice);

}  // namespace gridpilot::training
