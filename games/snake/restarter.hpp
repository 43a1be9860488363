#pragma once

#include <optional>

#include "board/error.hpp"
#include "games/snake/lookout.hpp"
#include "games/snake/tracker.hpp"

namespace gridpilot {

/// Gets a snake moving, whether it waits for a key, sits behind a start screen or is dead, and takes hold of
/// it.
class Restarter {
public:
    /// The lookout must outlive it.
    Restarter(const Stage& stage, Lookout& lookout);

    /// `over` says that the game on screen is known to have ended. Returns nothing if the board stays still
    /// whatever is sent. Throws if it has vanished, or changes without showing a snake that can be followed.
    std::optional<SnakeTracker> acquire(bool over, Duration tick);

    /// One try: runs some steps, and then presses a key or two if the snake waits for one.
    std::optional<SnakeTracker> try_start(const Steps& steps, Duration tick);

    /// Runs the profile's steps for a dialog, if one is open.
    void close_dialogs();

private:
    std::optional<SnakeTracker> watch_for_motion(Duration patience);
    void run(const Steps& steps);

    Stage stage_;
    Lookout* lookout_;
    int changes_ = 0;  ///< Of the board, that were no move of a snake.
};

/// How many free cells lie in a straight line from a cell.
int room_towards(const Board& board, Point from, Direction move);

Error too_fast_error(Duration tick);
Error vanished_board_error();

}  // namespace gridpilot
