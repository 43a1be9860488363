#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "play/stage.hpp"

namespace gridpilot {

struct ClipFrame {
    cv::Mat pixels;
    cv::Mat changed;  ///< A mask of the pixels that differ from the step before; blank in the first.
};

using Clip = std::span<const ClipFrame>;

/// The window as it is now. Waits for it if it is minimised.
Frame grab_frame(const Stage& stage);

/// The pictures that a window goes through in the next two seconds, or until it stands still.
std::vector<ClipFrame> capture_clip(const Stage& stage);

}  // namespace gridpilot
