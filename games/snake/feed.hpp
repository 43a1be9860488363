#pragma once

#include "play/change_feed.hpp"

namespace gridpilot::snake {

/// A snake's live feed.
class SnakeFeed final : public ChangeFeed {
public:
    /// A board that is still being learnt cannot be searched for.
    SnakeFeed(Session& session, BoardTracker& tracker, bool may_relocate = true)
        : ChangeFeed(session, tracker), may_relocate_(may_relocate) {}

    /// The board may also have appeared on its idle screen. Does nothing if it searched a moment ago.
    void relocate() override;

private:
    [[nodiscard]] bool wants_every_picture(const Seen& seen) const override {
        return seen.detection.idle || seen.detection.profile->snake.smooth;
    }

    bool may_relocate_;
    std::optional<Time> last_search_;
};

/// False once the window shows something else, such as another tab: then it must get no input.
bool board_is_there(const Frame& frame, const Geometry& geometry);

/// For play, a cell that is either head or body is snake enough.
Board board_for_play(const Reading& reading);

}  // namespace gridpilot::snake
