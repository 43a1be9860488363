#pragma once

#include <cstdint>

#include "board/action.hpp"
#include "platform/desktop.hpp"

namespace gridpilot {

/// Anything but `sent` means that nothing was sent: grab a new frame. Only a player says `withheld`.
enum class Delivery : std::uint8_t { sent, moved, hidden, covered, unfocused, key_held, dialog, withheld };

/// Where actions go: the guarded mouse and keyboard, or a dry run.
class InputSink {
public:
    virtual ~InputSink() = default;

    /// `client` is where the window was in the frame that the action was worked out from. Throws a `stopped`
    /// error once the user has taken over, and a `platform` error once the window is closed. No button or key
    /// is left down.
    [[nodiscard]] virtual Delivery perform(const Action& action, const Rect& client) = 0;

    /// The same for one of the game's dialogs, which no other input reaches.
    [[nodiscard]] virtual Delivery perform_in_dialog(const Action& action, const Rect& client,
                                                     WindowId /*dialog*/) {
        return perform(action, client);
    }

    /// Throws a `stopped` error if the user has taken over. Call it in every loop that waits.
    virtual void check_user() = 0;

    /// Call it on asking the user to click the game: their mouse then stops nothing until the next input.
    virtual void suspend_mouse_stop() {}

    /// The user's last click or key in the game's window since the call before, if there was one.
    [[nodiscard]] virtual std::optional<Action> user_action() { return std::nullopt; }
};

}  // namespace gridpilot
