#pragma once

#include <optional>

#include "vision/cell_patch.hpp"

namespace gridpilot {

/// A cell, coarse enough that a pixel's shift changes little.
struct Thumbnail {
    static constexpr int side = CellPatch::side / 2;
    static constexpr int values = 3 * side * side;

    Thumbnail(const cv::Mat& image, const cv::Rect2d& box);

    /// But for JPEG's noise and a gradient.
    [[nodiscard]] bool is_plain() const { return energy < 2; }
    [[nodiscard]] bool is_like(const Thumbnail& other) const;
    [[nodiscard]] bool has_ground_of(const Thumbnail& other) const;

    Bgr mean;
    std::array<float, values> detail{};  ///< What is left without the mean.
    float energy = 0;
    std::optional<Bgr> ground;  ///< The one colour all round its mark.
    bool borderless = false;
    bool marked = false;
};

}  // namespace gridpilot
