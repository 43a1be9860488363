#pragma once

#include <opencv2/core/mat.hpp>

#include "board/cell.hpp"
#include "vision/detection.hpp"

// What of a frame may be kept. People publish recordings, and a window shows much besides the game.
namespace gridpilot::recording {

/// Pixels, with a detection that says where the board is in them.
struct Crop {
    cv::Mat pixels;
    Detection detection;
    Point origin;  ///< In the frame that it was cut from.
    bool masked = false;
};

/// A copy of just the board and its counter's box, which is quick enough to make on the player's thread.
Crop rough_crop(const cv::Mat& frame, const Detection& detection);

/// Trims rough crops to the board and the counter's writing, and paints over all else.
class Redactor {
public:
    /// What cannot be read as part of the board is masked too, because it may be another window or tab.
    Crop trim(const Crop& rough, const Board& board);

private:
    Geometry geometry_;
    Rect kept_;  ///< Only grows while the board stays put, so that frames keep one size.
};

}  // namespace gridpilot::recording
