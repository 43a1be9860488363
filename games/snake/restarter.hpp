#pragma once

#include <optional>

#include "games/snake/pace_meter.hpp"
#include "games/snake/tracker.hpp"
#include "play/board_tracker.hpp"

namespace gridpilot::snake {

/// Gets a snake moving, from a wait, a start screen or a death, and returns its tracker.
class Restarter {
public:
    Restarter(Session& session, BoardTracker& tracker, BoardFeed& feed)
        : session_(session), tracker_(tracker), feed_(feed) {}

    /// `over` says that the game on screen is known to have ended. Returns nothing if the board stays still
    /// whatever is sent. Throws if it has vanished, or changes without showing a snake that can be followed.
    std::optional<SnakeTracker> acquire(bool over, Duration tick);

    /// Watches for some time, and then presses a key or two if the snake waits for one.
    std::optional<SnakeTracker> await_snake(Duration patience, Duration tick);

    /// False once the window shows something else, such as another tab: then it must get no input.
    [[nodiscard]] bool is_game_there() const;

    /// Closes those that the last game's end has opened.
    void close_dialogs();

    /// It has seen the frames of each search for a snake.
    [[nodiscard]] PaceMeter& pace() { return pace_; }

private:
    std::optional<SnakeTracker> try_start(const Steps& steps, Duration tick);
    std::optional<SnakeTracker> watch_for_motion(Duration patience, Duration tick);
    void run(const Step& step);

    Session& session_;
    BoardTracker& tracker_;
    BoardFeed& feed_;
    PaceMeter pace_;
    Footprint footprint_;
    std::string title_ = session_.window().title();
    int changes_ = 0;  ///< Of the board, that were no move of a snake.
};

}  // namespace gridpilot::snake
