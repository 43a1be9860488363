#pragma once

#include <chrono>
#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

namespace gridpilot {

/// Gathers pictures for a lossless WebP that loops. Smaller ones get a margin to the right and below.
class Animation {
public:
    void add(const cv::Mat& picture, std::chrono::milliseconds shown_for);

    /// The file appears whole or not at all. Failures are `bad_input` errors.
    void save(const std::filesystem::path& path) const;

private:
    struct Still {
        std::string png;  ///< Packed, since none can be encoded before the largest is known.
        std::chrono::milliseconds shown_for;
    };

    std::vector<Still> stills_;
    cv::Size size_;
};

}  // namespace gridpilot
