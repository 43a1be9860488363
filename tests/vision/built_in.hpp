#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "board/grid_text.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"

namespace gridpilot::testing {

inline const std::vector<Profile>& built_in() {
    static const std::vector<Profile> profiles = built_in_profiles();
    return profiles;
}

inline const Profile& built_in(const std::string& name) {
    return *std::ranges::find(built_in(), name, &Profile::name);
}

/// The best board in a picture by the built-in profiles, as grid text; or "no board", or "hidden".
inline std::string read_minesweeper(const cv::Mat& picture) {
    const Detections found = detect(picture, built_in());
    if (found.occluded) return "hidden";
    return found.boards.empty() ? "no board" : to_text(read_board(found.boards[0], picture));
}

}  // namespace gridpilot::testing
