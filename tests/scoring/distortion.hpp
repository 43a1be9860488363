#pragma once

#include <opencv2/core/mat.hpp>
#include <string>

namespace gridpilot::testing {

/// What happens to a screenshot on its way to us. It gives the same pixels on every processor.
struct Distortion {
    double scale = 1;
    int jpeg_quality = 0;  ///< 0 for none.
    double warmth = 0;     ///< The share of blue that a night light takes, in the model that vision assumes.
    int kelvin = 0;        ///< The white of a night light that follows colour science instead; 0 for none.

    [[nodiscard]] cv::Mat applied_to(const cv::Mat& picture) const;

    /// "scale 1.5 + JPEG 80", or "none".
    [[nodiscard]] std::string name() const;
};

}  // namespace gridpilot::testing
