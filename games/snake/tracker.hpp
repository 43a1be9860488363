#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "games/snake/still_things.hpp"
#include "games/snake/tick_clock.hpp"
#include "games/snake/vision/footprint.hpp"

namespace gridpilot::snake {

/// Follows a snake's head from frame to frame, and keeps its body as the cells that the head has been
/// through. Only the pixels ahead of the head and at the tail are asked, so nothing elsewhere is a move.
class SnakeTracker {
public:
    /// Acquires a snake that has just made one move. `tick` is what to expect.
    static std::optional<SnakeTracker> from_motion(const Footprint& footprint, const Profile& profile,
                                                   Duration tick);

    /// The moves made since the last frame, often none and seldom more than one. Nothing, and no change, if
    /// the snake is not where it could be. `expected` settles doubts.
    std::optional<std::vector<Direction>> follow(const Footprint& footprint,
                                                 const std::deque<Direction>& expected);

    /// Whether a picture has most of the snake where it was last known to be.
    [[nodiscard]] bool shows_in(const Board& board) const;

    /// Whether going straight on would have killed the snake by this picture, which is `lag` moves late.
    [[nodiscard]] bool is_in_danger(const Board& board, int lag) const;

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const TickClock& clock() const { return clock_; }
    [[nodiscard]] const StillThings& things() const { return things_; }

    /// With the growth that is still to come.
    [[nodiscard]] int length() const { return static_cast<int>(state_.body.size()) + state_.owed; }

private:
    /// One account of what has happened since the last frame.
    struct Hypothesis {
        State state;
        std::vector<Point> trail;
        std::vector<Direction> moves;
        bool growing = false;  ///< The tail stayed put on the last move.
        bool has_arrived = false;
        double evidence = 0;  ///< From the cells that it has entered.
    };
    class Search;

    SnakeTracker(State state, const Footprint& footprint, const Profile& profile, Duration tick);

    [[nodiscard]] bool may_have_jaws_open() const;
    void time_tail(const Footprint& footprint);
    void adopt(Hypothesis found, const Footprint& footprint);
    [[nodiscard]] EntryTime entry_time(const Hypothesis& found, const Footprint& footprint) const;
    void fit_tail(const Footprint& footprint, bool growing);
    void fit_cell_behind_tail(const Board& cells);

    SnakeGameRules rules_;
    State state_;
    std::vector<Point> trail_;  ///< Cells that the tail has left and that may still show, the latest last.
    Board baseline_;            ///< Each cell at the last move, or when it was last free.
    Board under_;               ///< What the head covered in each cell that may show again, or else `empty`.
    int moves_since_meal_;
    Time last_picture_;
    std::optional<std::pair<Point, Time>> last_left_;  ///< By a gliding tail.
    TickClock clock_;
    StillThings things_;
};

}  // namespace gridpilot::snake
