#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "board/point.hpp"
#include "profiles/controls.hpp"

namespace gridpilot {

struct LabelledButton {
    Rect box;  ///< Of its words or picture.
    ButtonLabel label = ButtonLabel::restart;
    float probability = 0;
    bool framed = false;  ///< It has an outline or a ground of its own, as a heading has not.

    [[nodiscard]] Point middle() const { return {box.x + box.width / 2, box.y + box.height / 2}; }
};

/// Those in an area of a BGRA picture, the surest first. Form fields are left out.
std::vector<LabelledButton> read_buttons(const cv::Mat& image, const Rect& area);

}  // namespace gridpilot
