#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "games/minesweeper/vision/detector.hpp"
#include "platform/clock.hpp"
#include "platform/desktop.hpp"

// Finding the game, for every command that looks at pixels. Detections point into the profiles passed in.
namespace gridpilot::cli {

struct SearchFlags {
    std::optional<std::string> profile;
    std::optional<std::string> window;
    SearchHints hints;
    bool no_builtin = false;
    bool start_screens = false;  ///< Where no window shows a board, a snake's idle screen will do.

    /// Declares --profile, --window, --region, --board and --no-builtin.
    void add_to(Command& command);

    /// The profile asked for, or else all that there are.
    [[nodiscard]] std::vector<Profile> profiles() const;
};

/// The boards of either game in a picture, best first, partly hidden ones included.
std::vector<Detection> detect_boards(const cv::Mat& image, std::span<const Profile> profiles,
                                     const SearchHints& hints);

/// The best board in a picture that `source` names. Throws a `no_board` error if there is none, or if an edge
/// of it is hidden.
Detection detect_in_image(const cv::Mat& image, std::string_view source, std::span<const Profile> profiles,
                          const SearchHints& hints);

/// `0x1a00003 "Mines" (sgt-mines)`, for messages.
std::string describe(const WindowInfo& window);

/// The windows that --window names, by ID or by part of the title or class. With no text: all that show.
std::vector<WindowInfo> windows_matching(Desktop& desktop, const std::optional<std::string>& text);

/// The one window that --window names, whatever it shows. Throws if there is none or several, listing them.
WindowInfo choose_window(Desktop& desktop, const std::string& text);

/// A copy of what a window shows; empty if that cannot be had, as when it is minimised or has just closed.
cv::Mat snapshot_of(Desktop& desktop, WindowId window);

struct WindowDetection {
    WindowInfo window;
    cv::Mat pixels;
    Detection detection;
    bool awaited = false;  ///< It was not there at the first look.
};

/// The one window that shows a game, looked for until `patience` runs out. Throws a `no_board` error if there
/// is none, and a `bad_input` error that lists them if there are several.
WindowDetection find_game_window(Desktop& desktop, std::span<const Profile> profiles,
                                 const SearchFlags& flags, Duration patience = {});

}  // namespace gridpilot::cli
