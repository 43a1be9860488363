#pragma once

#include <optional>

#include "play/stage.hpp"
#include "vision/board_reader.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {

/// Watches a snake's board, and tells the log each frame that it clicker on. Time is the frames' own, so
/// that a replay sees the same.
class Lookout {
public:
    Lookout(const Stage& stage, const Detection& detection, const SearchHints& hints);

    /// Waits for a frame in which some cell has changed, or else for the first one after `deadline`.
    void look(Time deadline);
    void look_now() { look(Time::min()); }

    /// Searches the last frame for the board, which may have moved, or have appeared on its idle screen.
    /// Does nothing if it did so a moment ago.
    void find_again();

    /// Narrows later frames to the board, until the next `find_again`.
    void watch_closely();

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Board& board_before() const { return before_; }
    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] Time time() const { return frame_.time; }
    [[nodiscard]] const Detection& detection() const { return reader_.detection(); }

    /// False once the window shows something else, such as another tab: then it must get no input.
    [[nodiscard]] bool board_is_there() const;

private:
    /// A frame in which the board was found again was told twice: read from the old place, then the new.
    void take_recorded_search();

    Stage stage_;
    SearchHints hints_;
    BoardReader reader_;
    Recovery recovery_;
    Frame frame_;
    Board board_;
    Board before_;
    bool narrowed_ = false;
    std::optional<Time> last_search_;
};

}  // namespace gridpilot
