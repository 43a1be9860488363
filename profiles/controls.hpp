#pragma once

#include <chrono>
#include <string>
#include <variant>
#include <vector>

#include "board/action.hpp"
#include "board/geometry.hpp"

namespace gridpilot {

struct ClickStep {
    Anchor place;
    bool face = false;  ///< It is for a face, which may be elsewhere at that height.

    friend bool operator==(const ClickStep&, const ClickStep&) = default;
};

struct WaitStep {
    std::chrono::milliseconds length{};

    friend bool operator==(const WaitStep&, const WaitStep&) = default;
};

/// The one vocabulary of start, restart and dialog steps.
using Step = std::variant<Key, ClickStep, WaitStep>;
using Steps = std::vector<Step>;

struct Controls {
    Steps start;    ///< From a board that waits for the player to one in play.
    Steps restart;  ///< From a finished game to a new one.
    Steps dialog;   ///< Closes one of the game's own end dialogs.
    /// Those dialogs' titles, by which one is known where the game's end was not seen to open it.
    std::vector<std::string> dialog_titles;
    Steps message;  ///< Closes a message that hides the finished board from within the window.
    std::chrono::milliseconds key_hold{0};    ///< How long each key stays down, for a game that polls them.
    std::chrono::milliseconds click_hold{0};  ///< The same for a mouse button.
};

}  // namespace gridpilot
