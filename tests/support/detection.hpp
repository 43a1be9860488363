#pragma once

#include "games/games.hpp"
#include "play/detect.hpp"

namespace gridpilot::testing {

/// A test program has no `main` of its own to do it in.
inline const bool games_are_registered = (register_games(), true);

inline Detection detection_of(const Profile& profile, const Geometry& geometry) {
    return {std::make_shared<Profile>(profile), geometry};
}

inline Board read_board(const Detection& detection, const cv::Mat& image) {
    return reader_for(detection)->read(image).board;
}

}  // namespace gridpilot::testing
