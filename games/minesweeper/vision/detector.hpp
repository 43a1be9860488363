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

/// Checks just outside each side of a board for signs that it does not end there, and sets `cut_off` and
/// `occluded_sides`. Taking part of a board for the whole would make numbers at its edge prove cells safe
/// that are not.
void check_occlusion(const cv::Mat& image, Detection& detection);

}  // namespace gridpilot::minesweeper
