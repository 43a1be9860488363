#pragma once

#include <filesystem>
#include <functional>

#include "play/recording/reel.hpp"

namespace gridpilot::recording {

/// "shot2" comes before "shot10", whatever the letter case.
bool naturally_before(std::string_view a, std::string_view b);

/// Plain screenshots in natural order. A folder stands for the pictures in it.
class ScreenshotReel final : public Reel {
public:
    /// Throws a `no_board` error for a picture that shows no board.
    using Finder = std::function<Sighting(const cv::Mat& image, std::string_view source)>;

    ScreenshotReel(const std::vector<std::filesystem::path>& paths, Finder find);

    std::optional<Shot> next() override;

private:
    std::vector<std::filesystem::path> files_;
    Finder find_;
    std::size_t taken_ = 0;
    std::optional<Sighting> last_;
};

}  // namespace gridpilot::recording
