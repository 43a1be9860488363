#pragma once

#include <opencv2/core/mat.hpp>

#include "profiles/controls.hpp"

namespace gridpilot {

/// Where a profile's clicks go. A button seldom keeps its distance in cells from a board of another size, so
/// one with a label is read from the window, once for each layout.
class ButtonPlaces {
public:
    Point pixel_for(const ClickStep& step, const cv::Mat& window, const Geometry& board);

private:
    struct Found {
        ClickStep step;
        cv::Size window;
        Geometry board;
        Point pixel;
    };

    std::vector<Found> found_;
};

}  // namespace gridpilot
