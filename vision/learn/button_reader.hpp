#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "board/point.hpp"

namespace gridpilot {

/// What a button's words or picture say that it does.
enum class ButtonLabel : std::uint8_t {
    restart,  ///< New Game, Restart, Reset, Play again, Try again, Retry, New.
    start,    ///< Start, Play, Begin, and a triangle.
    level,    ///< Easy, Beginner, Small.
    dismiss,  ///< OK, Close, Continue, Got it.
    face,
    arrow,  ///< One that goes round.
};

struct LabelledButton {
    Rect box;  ///< Of its words or picture.
    ButtonLabel label = ButtonLabel::restart;
    float probability = 0;
    bool framed = false;  ///< It has an outline or a ground of its own, as a heading has not.
};

/// Those in an area of a BGRA picture, the surest first. Form fields are left out.
std::vector<LabelledButton> read_buttons(const cv::Mat& image, const Rect& area);

}  // namespace gridpilot
