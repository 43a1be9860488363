#pragma once

#include <filesystem>
#include <functional>
#include <opencv2/core.hpp>
#include <vector>

#include "vision/network.hpp"

namespace gridpilot::training {

struct Sample {
    Sample(cv::Mat picture, int label) : Sample(std::move(picture), std::vector{label}) {}
    Sample(cv::Mat picture, std::vector<int> row) : input(std::move(picture)), labels(std::move(row)) {}

    cv::Mat input;
    std::vector<int> labels;  ///< One for each column of the last layer; -1 where any class will do.
};

/// Trains a network from random weights with Adam, on samples that are each drawn once, and writes the file
/// that `Network` reads. It prints the share of mistakes as it goes.
void train(Network network, const std::function<Sample(cv::RNG&)>& draw, int samples,
           const std::filesystem::path& file);

}  // namespace gridpilot::training
