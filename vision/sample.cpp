#include "vision/sample.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridpilot {
namespace {

constexpr int bytes_per_pixel = 4;

/// Calls `add(pixel, share)` for each pixel that a span covers; the shares sum to 1.
template <typename Add>
void for_each_pixel_under(double from, double length, Add&& add) {
    const double to = from + length;
    for (int pixel = cvFloor(from); pixel < to; ++pixel) {
        add(pixel,
            static_cast<float>((std::min<double>(pixel + 1, to) - std::max<double>(pixel, from)) / length));
    }
}

/// A Gaussian along one axis that wraps round, since a cell's neighbours mostly look like the cell.
Sample blurred_along(const Sample& sample, float deviation, Point axis) {
    constexpr int reach = 3;
    Sample result;
    float total = 0;
    for (int offset = -reach; offset <= reach; ++offset) {
        const float weight = std::exp(-0.5F * static_cast<float>(offset * offset) / (deviation * deviation));
        if (weight < 0.01F) continue;
        total += weight;
        for (int y = 0; y < Sample::side; ++y) {
            const int source_y = (y + offset * axis.y + Sample::side) % Sample::side;
            for (int x = 0; x < Sample::side; ++x) {
                result.at(x, y) +=
                    weight * sample.at((x + offset * axis.x + Sample::side) % Sample::side, source_y);
            }
        }
    }
    for (Shade& pixel : result.pixels) pixel *= 1 / total;
    return result;
}

Sample blurred_evenly(const Sample& sample, float deviation) {
    if (deviation <= 0) return sample;
    return blurred_along(blurred_along(sample, deviation, {1, 0}), deviation, {0, 1});
}

}  // namespace

cv::Rect2d box_of(const Geometry& geometry, Point cell, double inset) {
    const double left = geometry.column_edges[cell.x];
    const double top = geometry.row_edges[cell.y];
    const double width = geometry.column_edges[cell.x + 1] - left;
    const double height = geometry.row_edges[cell.y + 1] - top;
    return {left + inset * width, top + inset * height, (1 - 2 * inset) * width, (1 - 2 * inset) * height};
}

Sample sample_box(const cv::Mat& image, const cv::Rect2d& box) {
    const int first = std::clamp(cvFloor(box.x), 0, image.cols - 1);
    const int last = std::clamp(cvCeil(box.x + box.width) - 1, first, image.cols - 1);
    const double step_x = box.width / Sample::side;
    const double step_y = box.height / Sample::side;

    Sample sample;
    std::vector<float> strip(static_cast<std::size_t>(last - first + 1) * bytes_per_pixel);
    for (int y = 0; y < Sample::side; ++y) {
        // Rows first: whole runs of bytes add up in vector registers.
        std::fill(strip.begin(), strip.end(), 0.0F);
        for_each_pixel_under(box.y + y * step_y, step_y, [&](int row, float share) {
            const std::uint8_t* bytes = image.ptr(std::clamp(row, 0, image.rows - 1), first);
            float* sums = strip.data();
            const std::size_t count = strip.size();
            for (std::size_t i = 0; i < count; ++i) sums[i] += share * static_cast<float>(bytes[i]);
        });
        for (int x = 0; x < Sample::side; ++x) {
            Shade mean;
            for_each_pixel_under(box.x + x * step_x, step_x, [&](int column, float share) {
                const auto index = static_cast<std::size_t>(std::clamp(column, first, last) - first);
                mean += share * Shade(&strip[index * bytes_per_pixel]);
            });
            sample.at(x, y) = mean;
        }
    }
    return sample;
}

Sample blurred(const Sample& sample, float blur, float colour_blur) {
    Sample result = blurred_evenly(sample, blur);
    if (colour_blur <= blur) return result;
    const Sample colours = blurred_evenly(sample, colour_blur);
    for (std::size_t i = 0; i < result.pixels.size(); ++i) {
        const Shade& colour = colours.pixels[i];
        result.pixels[i] = colour + Shade::all(luma_of(result.pixels[i]) - luma_of(colour));
    }
    return result;
}

}  // namespace gridpilot
