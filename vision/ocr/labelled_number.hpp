#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "vision/ocr/counter_reader.hpp"

namespace gridpilot {

struct LabelledNumber {
    CounterValue value;
    bool reliable =
        false;  ///< It was read surely, and is too far from the picture's edge to have lost a digit.
};

/// Each whole number or fraction in a BGRA picture that stands beside a word or an icon, as in "Mines left:
/// 10". A time is neither.
std::vector<LabelledNumber> labelled_numbers(const cv::Mat& image);

}  // namespace gridpilot
