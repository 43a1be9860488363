#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "profiles/look.hpp"

namespace gridpilot {

struct Blob {
    cv::Rect box;
    int area = 0;
    int label = 0;
};

/// The connected parts of a mask, the largest first. `labels` gets each pixel's label.
std::vector<Blob> blobs_in(const cv::Mat& mask, cv::Mat& labels);

/// A mask of the pixels that are within `reach` levels of a colour in each channel.
cv::Mat pixels_like(const cv::Mat& image, Colour colour, double reach = 10);

/// A mask of the pixels that differ by more than noise.
cv::Mat changed_pixels(const cv::Mat& before, const cv::Mat& after);

bool is_among(Colour colour, const std::vector<Colour>& colours, double within = 20);

}  // namespace gridpilot
