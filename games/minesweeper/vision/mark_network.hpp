#pragma once

#include <opencv2/core/mat.hpp>
#include <span>

#include "vision/network.hpp"

// What the reader of marks shares with its trainer.
namespace gridpilot::minesweeper {

/// Its classes are those of `MarkOdds`.
Network mark_network(std::span<const unsigned char> weights = {});

/// A BGRA cell of any size as the network takes it: how each pixel differs from the face.
cv::Mat mark_input(const cv::Mat& cell);

}  // namespace gridpilot::minesweeper
