#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "play/session.hpp"

namespace gridpilot::snake {

struct ClipFrame {
    cv::Mat pixels;
    cv::Mat changed;  ///< A mask of the pixels that differ from the frame before; blank in the first.
};

using Clip = std::span<const ClipFrame>;

/// The pictures that a window goes through in the next two seconds, or until it stands still.
std::vector<ClipFrame> capture_clip(Session& session);

}  // namespace gridpilot::snake
