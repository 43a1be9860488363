#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "board/cell.hpp"
#include "vision/detection.hpp"

namespace gridpilot {

/// What a mine counter says.
struct CounterValue {
    int number = 0;             ///< The mines less the flags; of a fraction, the flags.
    std::optional<int> out_of;  ///< Of a fraction, the mines.
    Rect place;                 ///< Of the writing, with the clear margin that reading it needs.
};

/// The counter's box in a picture, which it may overhang; nothing if the profile names no counter.
std::optional<Rect> counter_box(const Detection& detection);

/// The one number in a BGRA picture, in seven segments or an ordinary font, or else the one fraction such as
/// "3 / 40". Nothing when in any doubt.
std::optional<CounterValue> read_counter(const cv::Mat& box, bool fraction = false);

/// The counter that goes with a board.
std::optional<CounterValue> read_counter(const cv::Mat& image, const Detection& detection);

/// The mines on the whole board, by its counter and the flags that it shows. Nothing if the counter cannot
/// be read, if the flags cannot be counted, or if the board could not hold that many. The count may still fit
/// no layout: the caller then goes on without it.
std::optional<int> read_mine_total(const cv::Mat& image, const Detection& detection, const Board& board);

}  // namespace gridpilot
