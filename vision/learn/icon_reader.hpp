#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <span>

#include "vision/network.hpp"

namespace gridpilot {

/// The pictures that start a game. The triangle points right, and the arrow goes round.
enum class Icon : std::uint8_t { other, face, arrow, triangle };

struct IconGuess {
    Icon icon = Icon::other;
    float probability = 0;
};

/// From a BGRA picture of a shape's box.
IconGuess read_icon(const cv::Mat& shape);

Network icon_network(std::span<const unsigned char> weights = {});

/// A shape's box as the network takes it: how each pixel differs from the ground, in strength and colour.
cv::Mat icon_input(const cv::Mat& shape);

}  // namespace gridpilot
