#pragma once

#include <set>

#include "games/snake/move_schedule.hpp"
#include "games/snake/steering.hpp"
#include "games/snake/tracker.hpp"
#include "play/board_feed.hpp"
#include "play/game_result.hpp"

namespace gridpilot::snake {

/// What to do about one frame.
struct Choice {
    std::optional<Direction> turn;
    bool moved = false;       ///< The snake is somewhere new, so it is time to plan ahead.
    bool lost_track = false;  ///< The picture does not follow from the last.
    std::optional<Outcome> outcome;
    /// The moves that the picture shows; of a snake that was found again, only the last.
    std::vector<Direction> made;
    bool found_again = false;
};

/// Follows a snake from when it is acquired until it dies or fills the board, and chooses its turns. It
/// depends only on the frames that it is shown, on which keys were sent, and on whether each plan came in
/// time.
class Policy {
public:
    Policy(const SnakeGameRules& rules, Strategy strategy)
        : rules_(rules), may_trade_steps_(strategy == Strategy::best), steering_(strategy, rules) {}

    /// How long a choice may wait for the worker's plan, as in `Steering::steer`.
    using Grace = std::optional<Duration>;

    Choice start(SnakeTracker snake, const Seen& seen, Grace grace);
    Choice decide(const Seen& seen, Grace grace);

    /// Call it once the key for the last choice has gone out.
    void turn_sent();
    /// Or this, if it is withheld or a dialog is in its way: the game is then not just waiting for the focus.
    void turn_dropped() { unsent_.reset(); }
    /// Call it after that for a snake that has moved.
    AdoptedMoves look_ahead() { return steering_.look_ahead(present()); }

    /// When a frame is wanted even if nothing has changed.
    [[nodiscard]] Time deadline() const;
    /// The head, then the cells that it means to enter.
    [[nodiscard]] std::vector<Point> route() const;
    /// Whether the snake has obeyed a key. One that was found running may die first, and is then no game of
    /// ours.
    [[nodiscard]] bool obeyed() const { return obeyed_; }
    /// Of this snake, as pictures have shown them.
    [[nodiscard]] int moves_seen() const { return steps_; }
    /// With those that only the clock has counted.
    [[nodiscard]] int moves_made() const { return steps_ + static_cast<int>(assumed_.size()); }
    /// Whether a new game has begun by itself.
    [[nodiscard]] bool restarted() const { return restarted_; }
    /// Whether the game may have ended without drawing its last move, or is not the one of its profile.
    [[nodiscard]] bool explains_unseen_turn() const;
    [[nodiscard]] GameResult result() const;
    /// From move to move: as measured, or else as expected.
    [[nodiscard]] Duration tick() const;

private:
    Choice steer(std::span<const Direction> made, Grace grace);
    Choice confirm(std::span<const Direction> made, bool has_turned, Grace grace);
    /// Nothing unless a move is due.
    std::optional<Choice> assume_move(Time now, Grace grace);
    /// When to take the next move as made although no picture has shown it, if ever.
    [[nodiscard]] std::optional<Time> time_to_assume() const;
    /// The tracked state, after the assumed moves.
    [[nodiscard]] State present() const;
    void note_moves(std::span<const Direction> made, std::optional<Direction> heading_before, Time time);
    Choice reacquire(const Seen& seen, Grace grace);
    void note_danger(const Seen& seen);
    [[nodiscard]] Time end_of_patience() const;
    [[nodiscard]] Duration standstill() const;
    [[nodiscard]] int open_cells() const;
    [[nodiscard]] bool has_won() const;
    [[nodiscard]] bool is_misled(int fewest_late_keys) const;
    [[nodiscard]] bool is_one_short() const;
    [[nodiscard]] bool is_gone() const { return restarted_ || !in_sight_; }
    [[nodiscard]] bool has_run_out_of_food() const;
    [[nodiscard]] std::optional<Direction> undrawn_last_move() const;
    [[nodiscard]] bool has_stopped_in_last_cell() const;
    [[nodiscard]] Outcome outcome_at(Time now) const;

    SnakeGameRules rules_;
    bool may_trade_steps_;
    Steering steering_;
    Footprint footprint_;

    // Of this snake.
    std::optional<SnakeTracker> snake_;
    std::optional<Direction> unsent_;  ///< A turn whose key has yet to be delivered.
    std::deque<Direction> assumed_;    ///< Moves that the clock has counted, and no picture has yet.
    MoveSchedule schedule_;
    bool in_sight_ = true;
    Time began_;
    Time last_move_;
    Time last_sign_of_life_;   ///< The last move, or a later picture with the snake somewhere new.
    std::set<Point> entered_;  ///< By a snake that could not be followed.
    bool in_danger_ = false;
    Duration played_{};
    int first_length_ = 0;
    int length_ = 0;
    int steps_ = 0;
    int keys_ = 0;
    int late_keys_ = 0;
    std::optional<int> last_late_key_;  ///< By its step.
    bool obeyed_ = false;
    bool restarted_ = false;
    int moves_without_food_ = 0;
    bool has_lacked_food_ = false;
};

}  // namespace gridpilot::snake
