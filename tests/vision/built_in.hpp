#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "board/grid_text.hpp"
#include "games/minesweeper/vision/detector.hpp"
#include "profiles/library.hpp"
#include "vision/board_reader.hpp"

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
    const std::vector<Detection> found = find_boards(picture, built_in());
    if (found.empty()) return "no board";
    return found.front().hidden.any() ? "hidden" : to_text(BoardReader(found.front()).read(picture).board);
}

}  // namespace gridpilot::testing
