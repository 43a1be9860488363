#pragma once

#include <optional>
#include <span>
#include <string>

#include "play/backend.hpp"
#include "play/detect.hpp"

namespace gridpilot {

struct WindowQuery {
    std::span<const Profile> profiles;
    SearchHints hints;
    std::optional<std::string> window;  ///< An ID, or part of a title or class.
    bool takes_near_fit = false;        ///< For a command that sends no input.
    bool first_sight = false;           ///< Likewise; see `Search`.
};

/// A window, and what was found in it.
struct ExaminedWindow {
    WindowInfo window;
    cv::Mat pixels;  ///< Empty if there is no picture.
    Detections found;
};

/// `0x1a00003 "Mines" (sgt-mines)`, for messages.
std::string describe(const WindowInfo& window);

/// As a word of its own, which leaves out "snake.py". A terminal's title may hold this very command.
bool title_names_game(const WindowInfo& window, Game game);

/// The windows that some text names. With no text: all that show.
std::vector<WindowInfo> windows_matching(Desktop& desktop, const std::optional<std::string>& text);

/// The one window that it names, whatever that shows. Throws if there is none or several, listing them.
WindowInfo choose_window(Desktop& desktop, const std::string& text);

/// What `play`, `read` and `doctor` all go by.
ExaminedWindow examine_window(const Backend& backend, const WindowInfo& window, const WindowQuery& query);

/// Whether a window shows a game, is named by the query or is worth bringing forward, before `patience` runs
/// out. It changes nothing on the desktop.
bool may_show_game(const Backend& backend, const WindowQuery& query, Duration patience = {});

struct FoundGame {
    WindowInfo window;
    cv::Mat pixels;
    Detection detection;
};

/// The one window that shows a game, searched for until `patience` runs out. Throws a `no_board` error if
/// there is none, and a `bad_input` error that lists them if there are several.
FoundGame find_game_window(const Backend& backend, const WindowQuery& query, Duration patience = {});

}  // namespace gridpilot
