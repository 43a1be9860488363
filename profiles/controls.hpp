#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "board/action.hpp"
#include "board/geometry.hpp"

namespace gridpilot {

/// What a button's words or picture say that it does.
enum class ButtonLabel : std::uint8_t {
    restart,  ///< New Game, Restart, Reset, Play again, Try again, Retry, New.
    start,    ///< Start, Play, Begin, and a triangle.
    level,    ///< Easy, Beginner, Small.
    dismiss,  ///< OK, Close, Continue, Got it.
    face,
    arrow,  ///< One that goes round.
};

struct ClickStep {
    Anchor place;
    /// Of the button there, by which it is found when the board has another size.
    std::optional<ButtonLabel> label;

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
