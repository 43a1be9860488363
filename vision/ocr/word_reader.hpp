#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "vision/network.hpp"

// Reads a line of Latin letters and digits in any font, with a network that names the symbol at each column.
namespace gridpilot {

struct Word {
    std::string text;       ///< In `word_symbols`.
    cv::Rect box;           ///< As high as its line.
    float probability = 1;  ///< Of its least sure symbol.

    void append(const Word& next);
};

/// The words in a shape's box in a BGRA picture.
std::vector<Word> read_words(const cv::Mat& image, const cv::Rect& box);

/// The network's classes. "_" lies between symbols, "." is any stop, and "*" a picture or any other sign.
/// Letters lose their case and accents.
constexpr std::string_view word_symbols = "_ abcdefghijklmnopqrstuvwxyz0123456789:/-.*";

Network word_network(std::span<const unsigned char> weights = {});

/// A shape's box as the network takes it: how far each pixel is from the ground, at one height.
cv::Mat word_input(const cv::Mat& line);

/// Where in the line lies what each of the network's columns is about.
std::vector<double> word_columns(cv::Size line);

}  // namespace gridpilot
