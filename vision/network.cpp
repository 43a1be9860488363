#include "vision/network.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstring>
#include <numeric>
#include <opencv2/core.hpp>

namespace gridpilot {

void Layer::gather(const cv::Mat& input, Point pixel, std::span<float> patch) const {
    const int run = shape.kernel.width * input.channels();
    assert(std::ssize(patch) == weights.rows && weights.rows == run * shape.kernel.height + 1);
    float* next = patch.data();
    for (int y = 0; y < shape.kernel.height; ++y)
        next = std::copy_n(input.ptr<float>(pixel.y + y, pixel.x), run, next);
    *next = 1;
}

cv::Mat Layer::convolve(const cv::Mat& input) const {
    const int outputs = shape.outputs;
    cv::Mat sums = cv::Mat::zeros(input.rows - shape.kernel.height + 1, input.cols - shape.kernel.width + 1,
                                  CV_32FC(outputs));
    std::vector<float> patch(weights.rows);
    for (int y = 0; y < sums.rows; ++y) {
        for (int x = 0; x < sums.cols; ++x) {
            gather(input, {x, y}, patch);
            auto* sum = sums.ptr<float>(y, x);
            for (int row = 0; row < weights.rows; ++row) {
                const float value = patch[row];
                if (value == 0) continue;
                const float* weight = weights[row];
#pragma omp simd
                for (int output = 0; output < outputs; ++output) sum[output] += value * weight[output];
            }
        }
    }
    return sums;
}

cv::Mat Layer::pooled(const cv::Mat& sums) const {
    const int outputs = shape.outputs;
    const Size block{std::min(shape.pool.width, sums.cols), std::min(shape.pool.height, sums.rows)};
    cv::Mat result = cv::Mat::zeros(sums.rows / block.height, sums.cols / block.width, sums.type());
    for (int y = 0; y < result.rows * block.height; ++y) {
        for (int x = 0; x < result.cols * block.width; ++x) {
            const auto* sum = sums.ptr<float>(y, x);
            auto* most = result.ptr<float>(y / block.height, x / block.width);
#pragma omp simd
            for (int output = 0; output < outputs; ++output)
                most[output] = sum[output] > most[output] ? sum[output] : most[output];
        }
    }
    return result;
}

std::vector<float> softmax(const cv::Mat& sums) {
    assert(sums.total() == 1);
    std::vector<float> shares(sums.ptr<float>(), sums.ptr<float>() + sums.channels());
    const float most = std::ranges::max(shares);
    for (float& share : shares) share = std::exp(share - most);
    const float total = std::accumulate(shares.begin(), shares.end(), 0.0F);
    for (float& share : shares) share /= total;
    return shares;
}

Network::Network(int channels, std::span<const LayerShape> shapes, std::span<const unsigned char> file) {
    for (const LayerShape& shape : shapes) {
        cv::Mat_<float> weights(shape.kernel.area() * channels + 1, shape.outputs, 0.0F);
        if (!file.empty()) {
            cv::Mat halves(weights.size(), CV_16F);
            const std::size_t bytes = halves.total() * halves.elemSize();
            CV_Assert(bytes <= file.size());
            std::memcpy(halves.data, file.data(), bytes);
            halves.convertTo(weights, CV_32F);
            file = file.subspan(bytes);
        }
        layers_.push_back({shape, weights});
        channels = shape.outputs;
    }
    assert(file.empty());
}

cv::Mat Network::sums(const cv::Mat& input) const {
    cv::Mat values = input;
    for (const Layer& layer : std::span(layers_).first(layers_.size() - 1))
        values = layer.pooled(layer.convolve(values));
    return layers_.back().convolve(values);
}

std::vector<float> Network::classify(const cv::Mat& input) const {
    return softmax(sums(input));
}

}  // namespace gridpilot
