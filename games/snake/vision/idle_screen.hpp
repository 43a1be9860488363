#pragma once

#include <string_view>

#include "games/minesweeper/vision/detector.hpp"

namespace gridpilot {

/// A snake's board that is not in play: it shows its profile's idle screen, or is dimmed behind a message.
/// Its cells cannot be read, so the geometry is one cell that covers all of it: good for running the start
/// and restart steps, and nothing else. `title` is the window's.
std::optional<Detection> find_idle_board(const cv::Mat& image, std::span<const Profile> profiles,
                                         const SearchHints& hints = {}, std::string_view title = {});

}  // namespace gridpilot
