#pragma once

#include <set>
#include <span>
#include <string>

#include "platform/desktop.hpp"

namespace gridpilot {

/// Tells the dialogs that a game's end has opened from all others, and rations the input that they get.
class EndDialogs {
public:
    /// The game is not over, so none of the dialogs that are open now is its end's.
    void note_running(std::span<const WindowInfo> open);
    void note_end() { ended_ = true; }

    /// `titles` are the profile's `dialog_titles`, which vouch for a dialog unless the game is running.
    [[nodiscard]] bool may_get_steps(const WindowInfo& dialog, std::span<const std::string> titles) const;
    /// A dialog that follows one of the end's is the end's too.
    void note_answered() {
        ended_ = true;
        ++rounds_;
    }

private:
    std::set<WindowId> earlier_;
    bool was_running_ = false;
    bool ended_ = false;
    int rounds_ = 0;
};

}  // namespace gridpilot
