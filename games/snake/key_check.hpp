#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <span>

#include "board/direction.hpp"

namespace gridpilot::snake {

/// Where the focus cannot be checked, a key that turns nothing may have gone to another window. No more are
/// sent until the snake turns after all, which shows that the key was only late.
class KeyCheck {
public:
    /// `lag` is the profile's: how many moves the game makes before a key counts.
    KeyCheck(int lag, std::optional<Direction> heading) : lag_(lag), heading_(heading) {}

    /// For a key that was sent once the game had made that many moves.
    void note_key(Direction turn, int moves_made) {
        const std::optional<Direction> before = awaited_.empty() ? heading_ : awaited_.back().turn;
        if (turn != before && opposite(turn) != before) awaited_.push_back({turn, moves_made + 1 + lag_});
    }

    /// For each picture: the ways in which it shows the snake to have gone, and all its moves so far.
    void note_moves(std::span<const Direction> made, int moves_seen) {
        moves_seen_ = moves_seen;
        for (const Direction move : made) {
            // A game may drop a key in favour of the next.
            const auto answered = std::ranges::find(awaited_, move, &Awaited::turn);
            if (move != heading_ && answered != awaited_.end())
                awaited_.erase(awaited_.begin(), answered + 1);
            heading_ = move;
        }
    }

    [[nodiscard]] bool awaits_turn() const { return !awaited_.empty(); }
    [[nodiscard]] bool is_overdue() const { return awaits_turn() && moves_seen_ >= awaited_.front().due; }
    [[nodiscard]] bool is_lost() const {
        return awaits_turn() && moves_seen_ >= awaited_.front().due + latest;
    }

private:
    static constexpr int latest = 2;  ///< In moves after a turn is due.

    struct Awaited {
        Direction turn;
        int due;  ///< The move's number.
    };

    int lag_;
    std::optional<Direction> heading_;
    std::deque<Awaited> awaited_;
    int moves_seen_ = 0;
};

}  // namespace gridpilot::snake
