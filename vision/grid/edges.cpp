#include "vision/grid/edges.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

namespace gridpilot {
namespace {

/// A step of this many levels has half of full strength. Strength saturates, so that a faint checkerboard
/// counts nearly as much as black text.
constexpr int half_strength_step = 10;

cv::Mat strengths_between(const cv::Mat& before, const cv::Mat& after) {
    cv::Mat saturation(1, 256, CV_8U);
    for (int step = 0; step < 256; ++step) {
        saturation.at<std::uint8_t>(step) =
            static_cast<std::uint8_t>(255 * step / (step + half_strength_step));
    }
    cv::Mat steps;
    cv::absdiff(before, after, steps);
    cv::cvtColor(steps, steps, cv::COLOR_BGRA2GRAY);
    cv::LUT(steps, saturation, steps);
    return steps;
}

/// Every second line of pixels, as a view; `first` is 0 or 1.
cv::Mat alternate_rows(const cv::Mat& image, int first) {
    return {image.rows / 2, image.cols, image.type(), const_cast<std::uint8_t*>(image.ptr(first)),
            2 * image.step};
}

}  // namespace

float prominence(float strength, float ground) {
    constexpr float ground_weight = 4;
    const auto step_of = [](float saturated) { return saturated / (1 - saturated); };
    const float rise = std::max(0.0F, step_of(strength) - step_of(ground));
    return rise / (rise + 1 + ground_weight * step_of(ground));
}

EdgeMap EdgeMap::of_vertical_lines(const cv::Mat& image) {
    cv::Mat pairs;
    cv::addWeighted(alternate_rows(image, 0), 0.5, alternate_rows(image, 1), 0.5, 0, pairs);
    cv::Mat strengths = cv::Mat::zeros(pairs.size(), CV_8U);
    strengths_between(pairs.colRange(0, pairs.cols - 1), pairs.colRange(1, pairs.cols))
        .copyTo(strengths.colRange(1, pairs.cols));
    return EdgeMap(strengths);
}

EdgeMap EdgeMap::of_horizontal_lines(const cv::Mat& image) {
    cv::Mat turned;
    cv::transpose(image, turned);
    return of_vertical_lines(turned);
}

cv::Range EdgeMap::rows_of(cv::Range along) const {
    const int first = std::clamp((along.start + 1) / pixels_per_row, 0, strengths_.rows);
    return {first, std::clamp(std::max(along.end / pixels_per_row, first + 1), first, strengths_.rows)};
}

void EdgeMap::add_row(int row, cv::Range across, std::vector<int>& sums) const {
    const std::uint8_t* strengths = strengths_.ptr(row);
    const int end = std::min(across.end, strengths_.cols);
    for (int at = std::max(across.start, 0); at < end; ++at) sums[at - across.start] += strengths[at];
}

std::vector<float> EdgeMap::profile(cv::Range across, cv::Range along) const {
    const cv::Range rows = rows_of(along);
    std::vector<int> sums(across.size());
    for (int row = rows.start; row < rows.end; ++row) add_row(row, across, sums);
    std::vector<float> means(sums.size());
    const float scale = 1 / (255 * static_cast<float>(std::max(1, rows.size())));
    std::transform(sums.begin(), sums.end(), means.begin(),
                   [&](int sum) { return scale * static_cast<float>(sum); });
    return means;
}

std::vector<float> EdgeMap::unbroken_profile(cv::Range across, cv::Range along, double pitch_along) const {
    // Fold the rows into slices of a cell, then keep the weaker half of the slices.
    const int slices = std::clamp(static_cast<int>(pitch_along / pixels_per_row), 2, 8);
    std::vector<std::vector<int>> sums(slices, std::vector<int>(across.size()));
    std::vector<int> counts(slices);
    const cv::Range rows = rows_of(along);
    for (int row = rows.start; row < rows.end; ++row) {
        const int slice = static_cast<int>((row * pixels_per_row + 0.5) / pitch_along * slices) % slices;
        add_row(row, across, sums[slice]);
        ++counts[slice];
    }
    std::vector<float> result(across.size());
    std::vector<float> means(slices);
    const int weaker = slices / 2;
    for (std::size_t at = 0; at < result.size(); ++at) {
        for (int slice = 0; slice < slices; ++slice) {
            means[slice] =
                static_cast<float>(sums[slice][at]) / static_cast<float>(255 * std::max(1, counts[slice]));
        }
        std::sort(means.begin(), means.end());
        result[at] = std::reduce(means.begin(), means.begin() + weaker) / static_cast<float>(weaker);
    }
    return result;
}

}  // namespace gridpilot
