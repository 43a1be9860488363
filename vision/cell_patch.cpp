#include "vision/cell_patch.hpp"

#include <algorithm>
#include <cassert>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace gridpilot {
namespace {

constexpr int bytes_per_pixel = 4;

/// A pixel's part in one of a patch's rows or columns.
struct Tap {
    int pixel = 0;
    int into = 0;
    float share = 0;
};

/// In the order of `into`, and with pixels past the picture's edge moved onto it.
std::vector<Tap> taps_of(double start, double length, int pixels) {
    const double step = length / CellPatch::side;
    std::vector<Tap> taps;
    taps.reserve(static_cast<std::size_t>(length) + std::size_t{2} * CellPatch::side);
    for (int into = 0; into < CellPatch::side; ++into) {
        const double from = start + into * step;
        for (int pixel = cvFloor(from); pixel < from + step; ++pixel) {
            const double covered = std::min<double>(pixel + 1, from + step) - std::max<double>(pixel, from);
            taps.push_back({std::clamp(pixel, 0, pixels - 1), into, static_cast<float>(covered / step)});
        }
    }
    return taps;
}

void add_row(const std::uint8_t* bytes, float share, float* sums, std::size_t count) {
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at) sums[at] += share * static_cast<float>(bytes[at]);
}

/// A Gaussian that wraps round, since a cell's neighbours mostly look like the cell.
CellPatch blurred_evenly(const CellPatch& sample, float deviation) {
    if (deviation <= 0) return sample;
    const int reach = std::min(cvRound(2.4F * deviation), CellPatch::side / 2);
    const cv::Mat pixels(CellPatch::side, CellPatch::side, CV_32FC3, const_cast<Bgr*>(sample.pixels.data()));
    cv::Mat tiled;
    cv::copyMakeBorder(pixels, tiled, reach, reach, reach, reach, cv::BORDER_WRAP);
    CellPatch result;
    cv::Mat target(pixels.size(), pixels.type(), result.pixels.data());
    cv::GaussianBlur(tiled({reach, reach, CellPatch::side, CellPatch::side}), target,
                     {2 * reach + 1, 2 * reach + 1}, deviation);
    return result;
}

}  // namespace

cv::Rect2d box_of(const Geometry& geometry, Point cell, double inset) {
    const double left = geometry.column_edges[cell.x];
    const double top = geometry.row_edges[cell.y];
    const double width = geometry.column_edges[cell.x + 1] - left;
    const double height = geometry.row_edges[cell.y + 1] - top;
    return {left + inset * width, top + inset * height, (1 - 2 * inset) * width, (1 - 2 * inset) * height};
}

CellPatch sample_box(const cv::Mat& image, const cv::Rect2d& box) {
    assert(image.type() == CV_8UC4 && !image.empty());
    const std::vector<Tap> columns = taps_of(box.x, box.width, image.cols);
    const std::vector<Tap> rows = taps_of(box.y, box.height, image.rows);
    const int first = columns.front().pixel;
    std::vector<float> strip(static_cast<std::size_t>(columns.back().pixel - first + 1) * bytes_per_pixel);

    CellPatch sample;
    for (auto row = rows.begin(); row != rows.end();) {
        const int y = row->into;
        std::fill(strip.begin(), strip.end(), 0.0F);
        for (; row != rows.end() && row->into == y; ++row)
            add_row(image.ptr(row->pixel, first), row->share, strip.data(), strip.size());
        for (const Tap& column : columns) {
            const float* sums = &strip[static_cast<std::size_t>(column.pixel - first) * bytes_per_pixel];
            sample.at(column.into, y) += column.share * Bgr(sums[0], sums[1], sums[2]);
        }
    }
    return sample;
}

CellPatch blurred(const CellPatch& sample, float blur, float colour_blur) {
    CellPatch result = blurred_evenly(sample, blur);
    if (colour_blur <= blur) return result;
    const CellPatch colours = blurred_evenly(sample, colour_blur);
    for (std::size_t i = 0; i < result.pixels.size(); ++i) {
        const Bgr& colour = colours.pixels[i];
        result.pixels[i] = colour + Bgr::all(luma_of(result.pixels[i]) - luma_of(colour));
    }
    return result;
}

}  // namespace gridpilot
