#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace gridpilot {

/// The edges that cross one axis of a picture. The other axis has one of these too, transposed, so the code
/// that finds columns also finds rows: *across* is the axis measured, and *along* is the way the lines run.
class EdgeMap {
public:
    static EdgeMap of_vertical_lines(const cv::Mat& image);
    static EdgeMap of_horizontal_lines(const cv::Mat& image);

    [[nodiscard]] int size_across() const { return strengths_.cols; }

    /// The mean strength, from 0 to 1, over a stretch along the lines. Entry i is for the border between
    /// pixels `across.start` + i - 1 and the next. Both ranges may run past the picture.
    [[nodiscard]] std::vector<float> profile(cv::Range across, cv::Range along) const;

    /// The same for edges that run on through whole cells. A digit's strokes leave part of each cell blank,
    /// so they drop out.
    [[nodiscard]] std::vector<float> unbroken_profile(cv::Range across, cv::Range along,
                                                      double pitch_along) const;

private:
    /// Averaging pairs of pixels along the lines halves the work, calms noise and joins up dotted lines.
    static constexpr int pixels_per_row = 2;

    explicit EdgeMap(cv::Mat strengths) : strengths_(std::move(strengths)) {}
    void add_row(int row, cv::Range across, std::vector<float>& sums) const;
    [[nodiscard]] cv::Range rows_of(cv::Range along) const;

    cv::Mat strengths_;
};

/// From 0 to 1: how far one edge strength stands above another. The busier the ground, the more it takes.
float prominence(float strength, float ground);

struct Edges {
    explicit Edges(const cv::Mat& image)
        : columns(EdgeMap::of_vertical_lines(image)), rows(EdgeMap::of_horizontal_lines(image)) {}

    EdgeMap columns;
    EdgeMap rows;
};

}  // namespace gridpilot
