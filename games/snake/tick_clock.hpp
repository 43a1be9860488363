#pragma once

#include <deque>
#include <optional>

#include "platform/clock.hpp"

namespace gridpilot::snake {

/// When the head entered a cell, as far as one picture can say.
struct EntryTime {
    Time earliest;
    Time latest;
    bool regular = true;  ///< False for a move that may not have waited for the tick.
};

/// A clock that is locked to a game's tick, by the times at which the head enters cells. It follows a game
/// that speeds up or pauses, and shrugs off a late frame. It runs in the pictures' time, which is a little
/// behind the game's.
class TickClock {
public:
    /// `tick` serves until one has been measured.
    TickClock(Duration tick, Time entered, bool glides);

    /// For a frame at `seen` that shows some moves.
    void note(int moves, const EntryTime& entry, Time seen);
    /// For a tick that has been timed by something other than the head.
    void note_tick(Duration length);

    [[nodiscard]] Duration tick() const { return tick_; }
    [[nodiscard]] bool is_measured() const { return measured_; }
    /// Measured so often that one vague entry does not upset it.
    [[nodiscard]] bool is_steady() const;
    /// In ticks, since the head entered its cell.
    [[nodiscard]] double phase_at(Time time) const { return seconds_of(time - entered_) / seconds_of(tick_); }
    [[nodiscard]] Time time_of(double phase) const {
        return entered_ + as_duration(phase * seconds_of(tick_));
    }

    /// Whether the game has gone on through gaps in its pictures more often than it has waited.
    [[nodiscard]] bool keeps_time() const { return gaps_run_through_ > 0; }
    /// How late, in ticks, the latest of the recent moves was seen.
    [[nodiscard]] double lateness() const;

private:
    void measure_tick(const EntryTime& entry);
    void add_interval(Duration length);

    Duration tick_;
    std::optional<Duration> expected_;
    Time entered_;
    bool measured_ = false;
    int gaps_run_through_;      ///< Less those that it waited out.
    int moves_between_marks_;   ///< A gliding head's entry is too vague to time a single move by.
    std::optional<Time> mark_;  ///< The entry from which the tick is being measured.
    int moves_since_mark_ = 0;
    std::deque<Time> entries_;  ///< The last few, each carried forward to the present cell.
    std::deque<Duration> intervals_;
    std::deque<double> delays_;
};

}  // namespace gridpilot::snake
