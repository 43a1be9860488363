#pragma once

#include "play/window_search.hpp"

namespace gridpilot {

/// The game that a window's title names, or else one that its picture suggests.
std::optional<Game> likely_game(const WindowInfo& window, const cv::Mat& pixels, const SearchHints& hints);

/// The window that the query names, or else all that are likely to hold a game.
std::vector<WindowInfo> windows_to_learn(const Backend& backend, const WindowQuery& query);

}  // namespace gridpilot
