#pragma once

#include "play/game_module.hpp"

namespace gridpilot::snake {

/// Snake's `GameModule::detect`. A snake's board seldom has grid lines, so it is found as an area of the
/// profile's colours, and its pitch from the edges of what lies on it.
Candidates find_boards(const cv::Mat& image, std::span<const Profile> profiles,
                       const SearchHints& hints = {});

/// Where there is no `best` board: a snake's that is not in play. It shows its profile's idle screen, or is
/// dimmed behind a message.
std::optional<WeakDetection> find_idle_board(const cv::Mat& image, std::span<const Profile> profiles,
                                             const Search& search, const Detection* best);

}  // namespace gridpilot::snake
