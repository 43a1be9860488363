#include "calibration/grid_picture.hpp"

#include <numeric>
#include <utility>

#include "vision/pixels.hpp"

namespace gridpilot {

GridPicture GridPicture::of(const cv::Mat& frame, const Geometry& geometry) {
    GridPicture picture{{}, geometry, Grid<CellPatch>(geometry.cells())};
    picture.update(frame);
    return picture;
}

void GridPicture::update(const cv::Mat& frame) {
    const cv::Mat before = std::exchange(pixels, cv::Mat());
    // The fourth byte means nothing, so it must not count as a change.
    cv::bitwise_or(frame, cv::Scalar(0, 0, 0, 255), pixels);
    for (const Point cell : cells.points()) {
        const cv::Rect area = to_cv(part_within(pixels, geometry.bounds_of(cell)));
        if (before.size() != pixels.size() || !same_pixels(before, pixels, area))
            cells[cell] = sample_box(pixels, box_of(geometry, cell));
    }
}

Change change_between(const CellPatch& a, const CellPatch& b) {
    constexpr Rect whole{0, 0, CellPatch::side, CellPatch::side};
    constexpr Rect middle = whole.grown(-3);
    Change sums;
    for (const Point pixel : points_in(whole.size())) {
        const Bgr step = a.at(pixel.x, pixel.y) - b.at(pixel.x, pixel.y);
        const float square = step.dot(step) / 3;
        sums.whole += square;
        if (middle.contains(pixel)) sums.middle += square;
    }
    return {std::sqrt(sums.whole / static_cast<float>(whole.size().area())),
            std::sqrt(sums.middle / static_cast<float>(middle.size().area()))};
}

bool is_only_shifted(const GridPicture& picture, Point cell, const CellPatch& earlier) {
    constexpr int farthest = 3;
    constexpr float same_colour_within = 8;
    constexpr float explained = 0.3F;
    const auto sum_of = [](const CellPatch& patch) {
        return std::reduce(patch.pixels.begin(), patch.pixels.end());
    };
    if (cv::norm(sum_of(picture.cells[cell]) - sum_of(earlier)) >
        same_colour_within * std::size(earlier.pixels))
        return false;
    const float unshifted = change_between(earlier, picture.cells[cell]).whole;
    const cv::Rect2d box = box_of(picture.geometry, cell);
    for (int step = -farthest; step <= farthest; ++step) {
        for (const cv::Point2d by : {cv::Point2d(step, 0), cv::Point2d(0, step)}) {
            if (change_between(earlier, sample_box(picture.pixels, box + by)).whole < explained * unshifted)
                return true;
        }
    }
    return false;
}

}  // namespace gridpilot
