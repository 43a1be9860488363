#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "vision/detection.hpp"

namespace gridpilot {

/// What a counter says.
struct CounterValue {
    int number = 0;             ///< Of a fraction, the first number.
    std::optional<int> out_of;  ///< Of a fraction, the second.
    Rect place;                 ///< Of the writing, with the clear margin that reading it needs.
};

/// The counter's box in a picture, which it may overhang.
Rect counter_box(const Counter& counter, const Geometry& board);

/// Nothing if the profile names no counter.
std::optional<Rect> counter_box(const Detection& detection);

/// The one number in a BGRA picture, in seven segments or an ordinary font, bare or beside a label; or else
/// the one fraction such as "3 / 40". Nothing when in any doubt.
std::optional<CounterValue> read_counter(const cv::Mat& box, bool fraction = false);

/// The counter that goes with a board.
std::optional<CounterValue> read_counter(const cv::Mat& image, const Detection& detection);

}  // namespace gridpilot
