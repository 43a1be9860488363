#pragma once

#include <opencv2/core/mat.hpp>

#include "tests/training/marks/dice.hpp"

// Icons such as a game's author draws. Each is a mask, or BGRA with its colours multiplied by alpha.
namespace gridpilot::training {

constexpr int drawn_side = 64;

inline cv::Scalar opaque(const Bgr& colour) {
    return {colour[0], colour[1], colour[2], 255};
}

cv::Mat drawn_face(Dice dice);

/// With no heads it is a ring or a C, which is no arrow.
cv::Mat drawn_arrow(int heads, Dice dice);

/// A blank tile, a disc, a ring, a clock, or a spiked ball with a glint.
cv::Mat drawn_other(Dice dice);

}  // namespace gridpilot::training
