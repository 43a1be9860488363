#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "play/stage.hpp"

namespace gridpilot {

struct Shot {
    cv::Mat pixels;
    cv::Mat changed;  ///< A mask of the pixels that differ from the shot before; blank in the first.
};

using Film = std::span<const Shot>;

/// The window as it is now. Waits for it if it is minimised.
Frame grab_frame(const Stage& stage);

/// The pictures that a window goes through in the next two seconds, or until it stands still.
std::vector<Shot> shoot_film(const Stage& stage);

}  // namespace gridpilot
