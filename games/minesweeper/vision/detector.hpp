#pragma once

#include "play/game_module.hpp"

namespace gridpilot::minesweeper {

/// Minesweeper's `GameModule::detect`.
Candidates find_boards(const cv::Mat& image, std::span<const Profile> profiles,
                       const SearchHints& hints = {});

/// The most convincing grid in the picture, for the user's own profile that knows most of its cells, though
/// that may be few of them. To such a profile, lines of cells that it has not learnt look like an occlusion.
std::optional<WeakDetection> find_partly_learnt(const cv::Mat& image, std::span<const Profile> profiles,
                                                const Search& search, const Detection* best);

}  // namespace gridpilot::minesweeper
