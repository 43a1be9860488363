#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>

#include "board/cell.hpp"

namespace gridpilot::testing {

/// The discrete part of what `gridpilot read` makes of a picture.
struct ReadResult {
    std::string refusal;  ///< "no board" or "hidden", and then the rest is empty.
    std::string profile;
    Board board;
    std::optional<int> mines;
    Rect bounds;
    Sides cut_off;
};

/// Reads as `gridpilot read IMAGE` does, with the built-in profiles or with `--no-builtin`.
ReadResult read_picture(const cv::Mat& picture, bool built_in = true);

}  // namespace gridpilot::testing
