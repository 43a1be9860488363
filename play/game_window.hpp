#pragma once

#include <string>

#include "board/error.hpp"
#include "input/input_sink.hpp"

namespace gridpilot {

enum class Fault : std::uint8_t { out_of_reach, no_effect, blank_capture };

/// What a session needs of the game's window beyond its pixels. This one has no desktop behind it.
class GameWindow {
public:
    virtual ~GameWindow() = default;

    /// The game's own dialog windows that are open, topmost first.
    [[nodiscard]] virtual std::vector<WindowInfo> dialogs() { return {}; }
    [[nodiscard]] bool has_dialog() { return !dialogs().empty(); }

    /// If so, its title never changes and it seems to have no dialogs, although a key goes to one that is
    /// modal.
    [[nodiscard]] virtual bool tells_only_pixels() { return false; }

    /// Asks for the window to be restored, raised and focused. The system may refuse.
    virtual void bring_forward() {}
    virtual void bring_dialog_forward(WindowId /*dialog*/) {}

    /// Asks the user to do so.
    virtual void ask_user(Delivery /*obstacle*/) {}

    /// A browser's changes as soon as it switches tabs, before the picture does.
    [[nodiscard]] virtual std::string title() { return {}; }

    /// If not, a key is sent although another window may have taken the focus.
    [[nodiscard]] virtual bool knows_focus() const { return true; }

    /// Whether the mouse pointer has the shape that it takes over a text field.
    [[nodiscard]] virtual bool pointer_is_over_text() { return false; }

    /// The error for input without effect, where the desktop rather than the game is known to be the cause.
    [[nodiscard]] virtual std::optional<Error> blocked_input() { return std::nullopt; }

    /// The error for a fault, with its likely cause.
    [[nodiscard]] virtual Error explain(Fault fault) {
        return {ExitCode::platform, fault == Fault::no_effect
                                        ? "The game did not respond to input; check that it takes yours."
                                        : "The game cannot be seen; bring it to the front."};
    }
};

}  // namespace gridpilot
