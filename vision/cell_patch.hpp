#pragma once

#include <array>
#include <cmath>
#include <opencv2/core/mat.hpp>

#include "board/geometry.hpp"

namespace gridpilot {

/// Blue, green and red, each from 0 to 255; or the difference of two colours.
using Bgr = cv::Vec3f;

/// A factor for each of them.
using Gain = std::array<float, 3>;
inline constexpr Gain no_gain{1, 1, 1};

/// A cell at the one size that the classifier works in, whatever its size on the screen.
struct CellPatch {
    static constexpr int side = 16;

    Bgr& at(int x, int y) { return pixels[y * side + x]; }
    [[nodiscard]] const Bgr& at(int x, int y) const { return pixels[y * side + x]; }

    std::array<Bgr, std::size_t{side} * side> pixels;
};

/// A cell's exact box, less `inset` (a share of the cell) on each side.
cv::Rect2d box_of(const Geometry& geometry, Point cell, double inset = 0);

/// Averages a box of a BGRA picture by area. Where the box leaves the picture, the edge pixels repeat.
CellPatch sample_box(const cv::Mat& image, const cv::Rect2d& box);

/// As scaling and compression would leave a cell among others like it. JPEG blurs colour more than
/// brightness, so each has its own deviation, in sixteenths of a cell.
CellPatch blurred(const CellPatch& sample, float blur, float colour_blur);

inline float luma_of(const Bgr& shade) {
    return 0.114F * shade[0] + 0.587F * shade[1] + 0.299F * shade[2];
}

/// The root mean square of the channels.
inline float length_of(const Bgr& difference) {
    return std::sqrt(difference.dot(difference) / 3);
}

/// The size of a colour difference, in levels of brightness. Hue counts for less, since JPEG keeps less of
/// it.
inline float contrast_of(const Bgr& difference, float hue_weight = 0.3F) {
    const float luma = luma_of(difference);
    const float blue = hue_weight * (difference[0] - luma);
    const float red = hue_weight * (difference[2] - luma);
    return std::sqrt(luma * luma + blue * blue + red * red);
}

}  // namespace gridpilot
