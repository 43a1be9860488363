#pragma once

#include <deque>
#include <optional>

#include "platform/clock.hpp"

namespace gridpilot::snake {

/// When a fast game makes its moves. At about the screen's own rate a picture can be a whole move late, for a
/// second on end, so the schedule goes by the earliest pictures of the last few seconds. In doubt it errs
/// towards late, where the picture comes first and no harm is done.
class MoveSchedule {
public:
    /// A picture at `seen` shows the move with that number. `usual_tick` is from one picture to the next.
    void note(int move, Time seen, Duration usual_tick);

    /// The game has fallen behind the schedule, as a turn that came too soon shows.
    void note_early_key();

    /// Forgets the times, but not whether the game keeps them.
    void restart();

    /// When to take a move as made. Nothing for a game that is slow enough to react to, has not been timed
    /// yet, or does not keep time.
    [[nodiscard]] std::optional<Time> time_to_assume(int move) const;

    /// Whether a game is too fast to react to, and its soonest pictures may be yet to come.
    [[nodiscard]] bool is_unsettled(Duration usual_tick) const;

private:
    struct Sighting {
        int move;
        Time seen;
    };

    /// The soonest that a picture could show it.
    [[nodiscard]] std::optional<Time> time_of(int move) const;
    [[nodiscard]] Duration tick_of_earliest() const;

    std::deque<Sighting> sightings_;
    std::optional<Sighting> earliest_;  ///< The one that the others are no earlier than, at this tick.
    Duration tick_{};
    int distrust_ = 0;  ///< In moves: it rises with each early key, and wears off.
};

}  // namespace gridpilot::snake
