#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "board/point.hpp"

// A small convolutional network, for what has too many forms to list: digits in any font, words on buttons.
// Its pictures are of floats, with any number of channels.
namespace gridpilot {

struct LayerShape {
    Size kernel;  ///< There is no padding, so one as large as its input makes a dense layer.
    int outputs = 0;
    Size pool{1, 1};  ///< One that is larger than the picture takes all of it.
};

struct Layer {
    LayerShape shape;
    cv::Mat_<float> weights;  ///< A column per output. A row per value under the kernel, then the biases.

    /// The values under the kernel with its top left at a pixel, then a 1 for the biases.
    void gather(const cv::Mat& input, Point pixel, std::span<float> patch) const;
    [[nodiscard]] cv::Mat convolve(const cv::Mat& input) const;
    /// The greatest of each block, and at least 0.
    [[nodiscard]] cv::Mat pooled(const cv::Mat& sums) const;
};

/// From the last layer's one pixel.
std::vector<float> softmax(const cv::Mat& sums);

class Network {
public:
    /// `file` holds the layers' weights in order, as 16-bit floats. With none, they are all 0.
    Network(int channels, std::span<const LayerShape> shapes, std::span<const unsigned char> file = {});

    /// The last layer's sums. A picture that is wider than the layers need gives a row of them.
    [[nodiscard]] cv::Mat sums(const cv::Mat& input) const;
    /// The probability of each class.
    [[nodiscard]] std::vector<float> classify(const cv::Mat& input) const;

    [[nodiscard]] std::vector<Layer>& layers() { return layers_; }

private:
    std::vector<Layer> layers_;
};

}  // namespace gridpilot
