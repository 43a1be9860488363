#pragma once

#include "play/change_feed.hpp"

namespace gridpilot::snake {

/// A snake's live feed.
class SnakeFeed final : public ChangeFeed {
public:
    using ChangeFeed::ChangeFeed;

    /// The board may also have appeared on its idle screen. Does nothing if it searched a moment ago.
    void relocate() override;

private:
    std::optional<Time> last_search_;
};

/// False once the window shows something else, such as another tab: then it must get no input.
bool board_is_there(const Frame& frame, const Geometry& geometry);

/// For play, a cell that is either head or body is snake enough.
Board board_for_play(const Reading& reading);

}  // namespace gridpilot::snake
