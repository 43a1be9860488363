#include "tests/training/trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "board/grid.hpp"
#include "platform/files.hpp"

namespace gridpilot::training {
namespace {

void add_scaled(float* to, const float* from, float factor, int count) {
#pragma omp simd
    for (int index = 0; index < count; ++index) to[index] += factor * from[index];
}

/// A layer in training. Its matrices have a row per output, which suits errors that are mostly 0.
class Trainee {
public:
    Trainee(Layer& layer, cv::RNG& random) : layer_(&layer) {
        random.fill(layer.weights.rowRange(0, layer.weights.rows - 1), cv::RNG::NORMAL, 0,
                    std::sqrt(2.0 / layer.weights.rows));
        weights_ = layer.weights.t();
        for (cv::Mat_<float>* zeros : {&gradient_, &mean_, &square_})
            *zeros = cv::Mat_<float>::zeros(weights_.size());
    }

    cv::Mat forward(const cv::Mat& input, bool last) {
        input_ = input;
        sums_ = layer_->convolve(input);
        return output_ = last ? sums_ : layer_->pooled(sums_);
    }

    /// From the error at its output to that at its input.
    cv::Mat backward(cv::Mat error, bool first, bool last) {
        const LayerShape& shape = layer_->shape;
        const Size block{std::min(shape.pool.width, sums_.cols), std::min(shape.pool.height, sums_.rows)};
        const int length = weights_.cols;
        const int run = shape.kernel.width * input_.channels();
        cv::Mat earlier = cv::Mat::zeros(input_.size(), input_.type());
        std::vector<float> patch(length);
        std::vector<float> patch_error(length);
        for (const Point pixel : points_in({error.cols * block.width, error.rows * block.height})) {
            layer_->gather(input_, pixel, patch);
            std::ranges::fill(patch_error, 0);
            const auto* sum = sums_.ptr<float>(pixel.y, pixel.x);
            const auto* most = output_.ptr<float>(pixel.y / block.height, pixel.x / block.width);
            auto* owed = error.ptr<float>(pixel.y / block.height, pixel.x / block.width);
            for (int output = 0; output < shape.outputs; ++output) {
                if (!last && (sum[output] != most[output] || owed[output] == 0)) continue;
                add_scaled(gradient_[output], patch.data(), owed[output], length);
                if (!first) add_scaled(patch_error.data(), weights_[output], owed[output], length);
                owed[output] = 0;  // On a plain ground, a whole block ties.
            }
            for (int y = 0; y < shape.kernel.height && !first; ++y)
                add_scaled(earlier.ptr<float>(pixel.y + y, pixel.x),
                           patch_error.data() + std::ptrdiff_t{y} * run, 1, run);
        }
        return earlier;
    }

    void step(float rate) {
        constexpr float decay = 0.02F;
        for (int index = 0; index < weights_.size().area(); ++index) {
            const float slope = std::exchange(gradient_[0][index], 0);
            const float mean = mean_[0][index] += 0.1F * (slope - mean_[0][index]);
            const float square = square_[0][index] += 0.01F * (slope * slope - square_[0][index]);
            weights_[0][index] -= rate * (mean / (std::sqrt(square) + 1e-6F) + decay * weights_[0][index]);
        }
        cv::transpose(weights_, layer_->weights);
    }

private:
    Layer* layer_;
    cv::Mat_<float> weights_, gradient_, mean_, square_;
    cv::Mat input_, sums_, output_;
};

/// The share of the sample's labels that the network had wrong.
double learn_from(const Sample& sample, std::vector<Trainee>& layers) {
    cv::Mat values = sample.input;
    for (Trainee& layer : layers) values = layer.forward(values, &layer == &layers.back());
    CV_Assert(values.total() == sample.labels.size());
    cv::Mat error = cv::Mat::zeros(values.size(), values.type());
    double wrong = 0;
    for (int column = 0; column < values.cols; ++column) {
        const int label = sample.labels[column];
        if (label < 0) continue;
        std::vector<float> shares = softmax(values.col(column));
        if (std::ranges::max_element(shares) - shares.begin() != label) ++wrong;
        // A network that has never seen the real thing must not be too sure.
        constexpr float doubt = 0.002F;
        for (float& share : shares) share -= doubt / static_cast<float>(shares.size());
        shares[label] -= 1 - doubt;
        std::ranges::copy(shares, error.ptr<float>(0, column));
    }
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
        error = layer->backward(error, &*layer == &layers.front(), layer == layers.rbegin());
    return wrong / values.cols;
}

}  // namespace

void train(Network network, const std::function<Sample(cv::RNG&)>& draw, int samples,
           const std::filesystem::path& file) {
    constexpr int batch = 32;
    constexpr double highest_rate = 0.004;
    constexpr int reports = 20;
    cv::RNG random(1);
    std::vector<Trainee> layers;
    for (Layer& layer : network.layers()) layers.emplace_back(layer, random);
    double wrong = 0;
    for (int seen = 1; seen <= samples; ++seen) {
        wrong += learn_from(draw(random), layers);
        const double done = 1.0 * seen / samples;
        const double rate = highest_rate * std::min(50 * done, (1 + std::cos(std::numbers::pi * done)) / 2);
        if (seen % batch == 0) {
            for (Trainee& layer : layers) layer.step(static_cast<float>(rate));
        }
        if (seen % (samples / reports) != 0) continue;
        fmt::print(stderr, "{} samples: {:.2f}% wrong\n", seen,
                   100.0 * reports * std::exchange(wrong, 0) / samples);
    }
    std::string bytes;
    for (const Layer& layer : network.layers()) {
        cv::Mat halves;
        layer.weights.convertTo(halves, CV_16F);
        bytes.append(halves.ptr<char>(), halves.total() * halves.elemSize());
    }
    write_file(file, bytes);
}

}  // namespace gridpilot::training
