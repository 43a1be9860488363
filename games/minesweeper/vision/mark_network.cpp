#include "games/minesweeper/vision/mark_network.hpp"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "games/minesweeper/vision/mark_reader.hpp"
#include "vision/cell_patch.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr int input_side = 26;

Bgr median_colour(const cv::Mat_<cv::Vec4b>& pixels) {
    Bgr median;
    for (int channel = 0; channel < 3; ++channel) {
        std::array<int, 256> counts{};
        for (int y = 0; y < pixels.rows; ++y) {
            for (int x = 0; x < pixels.cols; ++x) ++counts[pixels(y, x)[channel]];
        }
        int level = 0;
        for (int left = pixels.size().area() / 2; left >= counts[level]; ++level) left -= counts[level];
        median[channel] = static_cast<float>(level);
    }
    return median;
}

}  // namespace

Network mark_network(std::span<const unsigned char> weights) {
    static constexpr std::array<LayerShape, 5> layers{{
        {{3, 3}, 16, {2, 2}},
        {{3, 3}, 32, {2, 2}},
        {{3, 3}, 48},
        {{2, 2}, 96, {2, 2}},
        {{1, 1}, MarkOdds::kinds},
    }};
    return {3, layers, weights};
}

cv::Mat mark_input(const cv::Mat& cell) {
    // Levels added to the mark's contrast, so that noise on a blank face is not raised to a mark's strength.
    constexpr float noise = 20;
    constexpr float brightest_rim = 1.5F;
    const cv::Rect around_mark(2, 2, input_side - 4, input_side - 4);
    const cv::Rect middle(6, 6, input_side - 12, input_side - 12);

    cv::Mat_<cv::Vec4b> pixels;
    cv::resize(cell, pixels, {input_side, input_side}, 0, 0,
               cell.cols > input_side ? cv::INTER_AREA : cv::INTER_LINEAR_EXACT);
    const Bgr face = median_colour(pixels(around_mark));
    cv::Mat input(pixels.size(), CV_32FC3);
    float strongest = 0;
    for (const auto [x, y] : points_in({input_side, input_side})) {
        const cv::Vec4b& pixel = pixels(y, x);
        const Bgr change = Bgr(pixel[0], pixel[1], pixel[2]) - face;
        const float contrast = contrast_of(change, 0.5F);
        input.at<cv::Vec3f>(y, x) = {contrast, luma_of(change), (change[2] - luma_of(change)) / 2};
        if (middle.contains({x, y})) strongest = std::max(strongest, contrast);
    }
    for (float& value : std::span(input.ptr<float>(), input.total() * 3))
        value = std::clamp(value / (strongest + noise), -brightest_rim, brightest_rim);
    return input;
}

}  // namespace gridpilot::minesweeper
