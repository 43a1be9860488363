#include "calibration/window_choice.hpp"

#include "calibration/learner.hpp"

namespace gridpilot {
namespace {

std::optional<Game> game_in_title(const WindowInfo& window) {
    for (const GameModule* game : game_modules()) {
        if (game->learner != nullptr && title_names_game(window, game->game)) return game->game;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Game> likely_game(const WindowInfo& window, const cv::Mat& pixels, const SearchHints& hints) {
    if (const std::optional<Game> named = game_in_title(window)) return named;
    for (const GameModule* game : game_modules()) {
        const bool can_tell = game->learner != nullptr && game->learner->may_show && !pixels.empty();
        if (can_tell && game->learner->may_show(pixels, hints)) return game->game;
    }
    return std::nullopt;
}

std::vector<WindowInfo> windows_to_learn(const Backend& backend, const WindowQuery& query) {
    if (query.window) return {choose_window(*backend.desktop, *query.window)};
    std::vector<WindowInfo> windows = windows_matching(*backend.desktop, std::nullopt);
    if (backend.window_was_picked) return windows;
    std::erase_if(windows, [&](const WindowInfo& window) {
        return !likely_game(window, backend.snapshot(window.id), query.hints);
    });
    return windows;
}

}  // namespace gridpilot
