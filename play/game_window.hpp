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

    /// Whether one of the game's own dialog windows is open.
    [[nodiscard]] virtual bool has_dialog() { return false; }

    /// Asks for the window to be restored, raised and focused. The system may refuse.
    virtual void bring_forward() {}

    /// Asks the user to do so.
    virtual void ask_user(Delivery /*obstacle*/) {}

    /// A browser's changes as soon as it switches tabs, before the picture does.
    [[nodiscard]] virtual std::string title() { return {}; }

    /// The error for a fault, with its likely cause.
    [[nodiscard]] virtual Error explain(Fault fault) {
        return {ExitCode::platform, fault == Fault::no_effect
                                        ? "The game did not respond to input; check that it takes yours."
                                        : "The game cannot be seen; bring it to the front."};
    }
};

}  // namespace gridpilot
