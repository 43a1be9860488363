#pragma once

#include <filesystem>
#include <functional>

#include "recording/frame_sequence.hpp"

namespace gridpilot::recording {

/// Plain screenshots in natural order. A folder stands for the pictures in it.
class ScreenshotSequence final : public FrameSequence {
public:
    /// Throws a `no_board` error for a picture that shows no board.
    using Finder = std::function<Detection(const cv::Mat& image, std::string_view source)>;

    ScreenshotSequence(const std::vector<std::filesystem::path>& paths, Finder find);

    std::optional<RecordedFrame> next() override;

private:
    std::vector<std::filesystem::path> files_;
    Finder find_;
    std::size_t taken_ = 0;
    std::optional<Detection> last_;
};

}  // namespace gridpilot::recording
