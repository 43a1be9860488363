#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "board/cell.hpp"
#include "vision/sighting.hpp"

namespace gridpilot {

/// What a mine counter says.
struct CounterValue {
    int number = 0;
    bool is_total = false;  ///< It read "3 / 40": the whole board's count, and not that less the flags.

    friend bool operator==(const CounterValue&, const CounterValue&) = default;
};

/// The counter's box in a picture, which it may overhang; nothing if the profile names no counter.
std::optional<Rect> counter_box(const Sighting& sighting);

/// The one number in a BGRA picture, in seven segments or an ordinary font. Nothing when in any doubt.
std::optional<CounterValue> read_counter(const cv::Mat& box);

/// The mines on the whole board, by its counter and the flags that it shows. Nothing if the counter cannot
/// be read, or if the board is unread in places, lost, or could not hold that many. The count may still fit
/// no layout: the caller then goes on without it.
std::optional<int> read_mine_total(const cv::Mat& image, const Sighting& sighting, const Board& board);

}  // namespace gridpilot
