#pragma once

#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

#include "board/point.hpp"
#include "profiles/look.hpp"

namespace gridpilot {

constexpr RealPoint cell_middle{0.5, 0.5};

struct Paint {
    Colour colour;
    double opacity = 1;
};

/// Draws smooth shapes in one cell of a BGRA picture. Places run from 0 to 1 across the cell, and lengths are
/// shares of its shorter side, so that one drawing serves every pitch.
class Brush {
public:
    /// The picture's pixels are shared. The cell may overhang it.
    Brush(cv::Mat picture, const Rect& cell);

    void fill(const Paint& paint) const;
    void tile(double inset, const Paint& paint) const;  ///< A square with round corners.
    void outline(double width, const Paint& paint) const;
    void disc(RealPoint centre, double radius, const Paint& paint) const;
    void ring(double radius, double width, const Paint& paint) const;
    void line(const std::vector<RealPoint>& points, double width, const Paint& paint) const;
    void polygon(const std::vector<RealPoint>& corners, const Paint& paint) const;
    void text(const std::string& ascii, RealPoint centre, double height, const Paint& paint) const;

private:
    [[nodiscard]] cv::Mat blank_stencil() const;
    [[nodiscard]] cv::Point place(RealPoint share) const;
    [[nodiscard]] std::vector<cv::Point> places(const std::vector<RealPoint>& shares) const;
    [[nodiscard]] int length(double share) const;
    void apply(const cv::Mat& stencil, const Paint& paint) const;

    cv::Mat picture_;
    Rect cell_;
    int zoom_;  ///< A stencil is drawn this much larger, and shrunk to smooth it.
};

}  // namespace gridpilot
