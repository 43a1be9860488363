#pragma once

#include <filesystem>
#include <functional>
#include <opencv2/core.hpp>

#include "vision/network.hpp"

namespace gridpilot::training {

struct Sample {
    cv::Mat input;
    int label = 0;
};

/// Trains a network from random weights with Adam, on samples that are each drawn once, and writes the file
/// that `Network` reads. It prints the share of mistakes as it goes.
void train(Network network, const std::function<Sample(cv::RNG&)>& draw, int samples,
           const std::filesystem::path& file);

}  // namespace gridpilot::training
