#pragma once

#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

#include "vision/board_reader.hpp"

namespace gridpilot::testing {

/// What happens to a screenshot on its way to us.
struct Mistreatment {
    double scale = 1;
    int jpeg_quality = 0;  ///< 0 for none.
    double warmth = 0;     ///< The share of blue that a night light takes.

    [[nodiscard]] cv::Mat applied_to(const cv::Mat& picture) const;
    [[nodiscard]] std::string name() const;
};

/// The best board in a picture by the built-in profiles, as grid text; or "no board", or "hidden".
std::string read_minesweeper(const cv::Mat& picture);

const std::vector<Profile>& built_in();
const Profile& built_in(const std::string& name);

}  // namespace gridpilot::testing
