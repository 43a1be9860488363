#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "profiles/look.hpp"

namespace gridpilot {

struct ColourShare {
    Colour colour;
    double share = 0;
};

inline Colour colour_of(const cv::Vec4b& pixel) {
    return {pixel[2], pixel[1], pixel[0]};
}

/// The straight distance in RGB, from 0 to 442.
double colour_distance(Colour a, Colour b);

/// Counts pixels, to find the few colours that a picture is made of.
class ColourTally {
public:
    ColourTally();

    /// Every `stride`th pixel of each `stride`th row, where the mask is set or if there is none.
    /// With a stride, only pixels in flat areas count.
    void add(const cv::Mat& image, const cv::Mat& mask = {}, int stride = 1);

    /// The commonest first. Each stands for the rarer colours close to it as well.
    [[nodiscard]] std::vector<ColourShare> main_colours(double least_share) const;

private:
    std::vector<cv::Vec4d> bins_;  ///< Sums of blue, green and red, and the count.
};

std::vector<ColourShare> main_colours(const cv::Mat& image, double least_share, const cv::Mat& mask = {});

}  // namespace gridpilot
