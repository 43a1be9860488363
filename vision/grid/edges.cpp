#include "vision/grid/edges.hpp"

#include <algorithm>
#include <functional>

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

namespace gridpilot {
namespace {

/// A step of this many levels has half of full strength. Strength saturates, so that a faint checkerboard
/// counts nearly as much as black text.
constexpr int half_strength_step = 10;

/// Pictures are worked through in strips, which stay in the cache and need little memory.
constexpr int strip_lines = 64;

const cv::Mat& saturation_table() {
    static const cv::Mat table = [] {
        cv::Mat_<std::uint8_t> strengths(1, 256);
        for (int step = 0; step < 256; ++step)
            strengths(step) = static_cast<std::uint8_t>(255 * step / (step + half_strength_step));
        return strengths;
    }();
    return table;
}

void scale_by(std::vector<float>& values, float factor) {
    for (float& value : values) value *= factor;
}

void put_lower_first(std::vector<float>& first, std::vector<float>& second) {
    float* lows = first.data();
    float* highs = second.data();
    const std::size_t count = first.size();
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at) {
        const float a = lows[at];
        const float b = highs[at];
        lows[at] = a < b ? a : b;
        highs[at] = a > b ? a : b;
    }
}

/// Every second line of pixels, as a view; `first` is 0 or 1.
cv::Mat alternate_rows(const cv::Mat& image, int first) {
    return {image.rows / 2, image.cols, image.type(), const_cast<std::uint8_t*>(image.ptr(first)),
            2 * image.step};
}

/// `strip_at` gives a range of the picture's lines, laid level.
template <typename StripAt>
cv::Mat strengths_of(int across, int along, StripAt&& strip_at) {
    cv::Mat strengths = cv::Mat::zeros(along / 2, across, CV_8U);
    cv::Mat pairs;
    cv::Mat steps;
    cv::Mat grey;
    for (int line = 0; line + 1 < along && across > 1; line += strip_lines) {
        const cv::Mat strip = strip_at(cv::Range(line, std::min(along, line + strip_lines)));
        cv::addWeighted(alternate_rows(strip, 0), 0.5, alternate_rows(strip, 1), 0.5, 0, pairs);
        cv::absdiff(pairs.colRange(0, across - 1), pairs.colRange(1, across), steps);
        cv::cvtColor(steps, grey, cv::COLOR_BGRA2GRAY);
        cv::LUT(grey, saturation_table(), strengths(cv::Rect(1, line / 2, across - 1, grey.rows)));
    }
    return strengths;
}

}  // namespace

float prominence(float strength, float ground) {
    constexpr float ground_weight = 4;
    const auto step_of = [](float saturated) { return saturated / (1 - saturated); };
    const float rise = std::max(0.0F, step_of(strength) - step_of(ground));
    return rise / (rise + 1 + ground_weight * step_of(ground));
}

EdgeMap EdgeMap::of_vertical_lines(const cv::Mat& image) {
    return EdgeMap(
        strengths_of(image.cols, image.rows, [&](cv::Range rows) { return image.rowRange(rows); }));
}

EdgeMap EdgeMap::of_horizontal_lines(const cv::Mat& image) {
    cv::Mat turned;
    return EdgeMap(strengths_of(image.rows, image.cols, [&](cv::Range columns) {
        cv::transpose(image.colRange(columns), turned);
        return turned;
    }));
}

cv::Range EdgeMap::rows_of(cv::Range along) const {
    const int first = std::clamp((along.start + 1) / pixels_per_row, 0, strengths_.rows);
    return {first, std::clamp(std::max(along.end / pixels_per_row, first + 1), first, strengths_.rows)};
}

void EdgeMap::add_row(int row, cv::Range across, std::vector<float>& sums) const {
    const cv::Range within = across & cv::Range(0, strengths_.cols);
    if (within.empty()) return;
    const std::uint8_t* strengths = strengths_.ptr(row, within.start);
    float* into = &sums[within.start - across.start];
    const int count = within.size();
#pragma omp simd
    for (int at = 0; at < count; ++at) into[at] += static_cast<float>(strengths[at]);
}

std::vector<float> EdgeMap::profile(cv::Range across, cv::Range along) const {
    const cv::Range rows = rows_of(along);
    std::vector<float> means(across.size());
    for (int row = rows.start; row < rows.end; ++row) add_row(row, across, means);
    scale_by(means, 1.0F / static_cast<float>(255 * std::max(1, rows.size())));
    return means;
}

std::vector<float> EdgeMap::unbroken_profile(cv::Range across, cv::Range along, double pitch_along) const {
    // Fold the rows into slices of a cell, then keep the weaker half of the slices.
    const int slices = std::clamp(static_cast<int>(pitch_along / pixels_per_row), 2, 8);
    std::vector<std::vector<float>> sums(slices, std::vector<float>(across.size()));
    std::vector<int> counts(slices);
    const cv::Range rows = rows_of(along);
    for (int row = rows.start; row < rows.end; ++row) {
        const int slice = static_cast<int>((row * pixels_per_row + 0.5) / pitch_along * slices) % slices;
        add_row(row, across, sums[slice]);
        ++counts[slice];
    }
    for (int slice = 0; slice < slices; ++slice)
        scale_by(sums[slice], 1.0F / static_cast<float>(255 * std::max(1, counts[slice])));

    // A selection sort of every position at once, which runs on whole vectors and never branches.
    const int weaker = slices / 2;
    std::vector<float> result(across.size());
    for (int sorted = 0; sorted < weaker; ++sorted) {
        for (int slice = sorted + 1; slice < slices; ++slice) put_lower_first(sums[sorted], sums[slice]);
        std::transform(result.begin(), result.end(), sums[sorted].begin(), result.begin(), std::plus());
    }
    scale_by(result, 1.0F / static_cast<float>(weaker));
    return result;
}

}  // namespace gridpilot
