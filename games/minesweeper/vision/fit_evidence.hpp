#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>

#include "vision/detection.hpp"

namespace gridpilot::minesweeper {

enum class Fit : std::uint8_t {
    none,     ///< What the looks make of the cells cannot be a game.
    similar,  ///< It can be read, but may be another game, with other digits, rules and keys.
    proved,
};

/// How far a whole board shows that it is the game that its profile was made for. Covered cells are much
/// alike in all skins, so it takes closely matching marks, or else the profile's exact colours and its frame.
Fit judge_fit(const cv::Mat& image, const Detection& detection);

}  // namespace gridpilot::minesweeper
