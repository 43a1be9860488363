#pragma once

#include <optional>

#include "games/minesweeper/vision/detector.hpp"

namespace gridpilot {

/// Where a profile that is still being built finds its board, if it does.
std::optional<Detection> detect_with(const Profile& profile, const cv::Mat& image, const SearchHints& hints);

/// Whether a Minesweeper profile lacks one of the looks that fill most boards. `find_boards` cannot then tell
/// the cells that it has not learnt from a tint, or from something that hides the board.
bool lacks_common_looks(const Profile& profile);

/// The most convincing grid in the picture, for the user's own profile that knows most of its cells, though
/// that may be few of them. Nothing if none knows any.
std::optional<Detection> detect_partly_learnt(const cv::Mat& image, std::span<const Profile> profiles,
                                              const SearchHints& hints);

/// The board in a screenshot of a skin that `known` reads only in part, or not at all. Labels give its size,
/// and choose among the grids of that size: on the right one, cells that look alike are labelled alike.
std::optional<Geometry> locate_new_board(const cv::Mat& image, const Profile& known,
                                         const std::optional<Board>& labels, SearchHints hints);

/// The size of the grid that lies where labels have put theirs, if it differs and suits the picture better.
/// Any size can be forced on a picture, so a row left out of the labels would otherwise go unnoticed.
std::optional<Size> likelier_size(const cv::Mat& image, const Geometry& labelled, const SearchHints& hints);

}  // namespace gridpilot
