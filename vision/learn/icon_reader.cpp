#include "vision/learn/icon_reader.hpp"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "board/grid.hpp"
#include "vision/cell_patch.hpp"
#include "vision/models.hpp"

namespace gridpilot {

Network icon_network(std::span<const unsigned char> weights) {
    static constexpr std::array<LayerShape, 4> layers{{
        {{3, 3}, 16, {2, 2}},
        {{3, 3}, 32, {2, 2}},
        {{4, 4}, 48},
        {{1, 1}, static_cast<int>(Icon::triangle) + 1},
    }};
    return {3, layers, weights};
}

cv::Mat icon_input(const cv::Mat& shape) {
    constexpr int side = 22;
    const auto colour = [](const cv::Vec4b& pixel) { return Bgr(pixel[0], pixel[1], pixel[2]); };
    const Bgr ground =
        (colour(shape.at<cv::Vec4b>(0, 0)) + colour(shape.at<cv::Vec4b>(shape.rows - 1, shape.cols - 1))) / 2;
    cv::Mat_<cv::Vec4b> pixels;
    cv::resize(shape, pixels, {side, side}, 0, 0,
               shape.rows > side ? cv::INTER_AREA : cv::INTER_LINEAR_EXACT);
    cv::Mat_<cv::Vec3f> input(side, side);
    float strongest = 20;
    for (const auto [x, y] : points_in({side, side})) {
        const Bgr change = colour(pixels(y, x)) - ground;
        input(y, x) = {contrast_of(change, 0.5F), luma_of(change), (luma_of(change) - change[0]) / 2};
        strongest = std::max(strongest, input(y, x)[0]);
    }
    return input / strongest;
}

IconGuess read_icon(const cv::Mat& shape) {
    static const Network network = icon_network(model_weights("icons.bin"));
    const std::vector<float> shares = network.classify(icon_input(shape));
    const auto best = std::ranges::max_element(shares);
    return {static_cast<Icon>(best - shares.begin()), *best};
}

}  // namespace gridpilot
