#pragma once

#include <optional>

#include "games/snake/steering.hpp"
#include "games/snake/tracker.hpp"
#include "play/board_tracker.hpp"

namespace gridpilot::snake {

/// One snake's life, move by move, for finding out the game's rules. Whatever is asked of a dead snake ends
/// at once.
class Trial {
public:
    Trial(Session& session, BoardTracker& tracker, BoardFeed& feed, SnakeTracker snake);

    /// Lets the snake run. Empty once it has stopped, or is not where it could be.
    std::vector<Direction> next_moves(const std::deque<Direction>& expected = {});

    /// Steers for one move, by routes that forgive a late key: to the food, or else into the open.
    std::vector<Direction> steer(bool to_food);
    /// Steers until this many cells lie free ahead, or as many as there will be.
    void make_room(int cells);

    /// Asks for the turn with the most room, no sooner than at this phase of the tick. Gives the number of
    /// moves that were seen before the turn, or nothing if it never came.
    std::optional<int> try_turn(const SteeringKeys& keys, double phase = 0);
    /// The phase at which that key went out.
    [[nodiscard]] double phase_of_key() const { return phase_of_key_; }

    /// Asks for a turn and at once for straight on, and tells whether the second key undid the first.
    bool can_take_key_back();

    /// Lets the snake run into an edge, or else steers it into itself. Returns whether it went through the
    /// edge.
    bool die();

    [[nodiscard]] bool alive() const { return alive_; }
    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] int room_ahead() const;
    [[nodiscard]] const SnakeTracker& snake() const { return snake_; }
    /// Whether its last move, or the one that it did not live to make, was as it had been told.
    [[nodiscard]] bool was_obeying() const { return was_obeying_; }

private:
    /// Whether a turn moves the snake well before its next tick is due.
    bool turns_at_once();
    void press(const Key& key);
    [[nodiscard]] Direction heading() const { return *snake_.state().heading; }
    [[nodiscard]] Direction roomier_turn() const;
    [[nodiscard]] const SnakeGameRules& rules() const { return tracker_.profile().snake; }

    Session& session_;
    BoardTracker& tracker_;
    BoardFeed& feed_;
    Footprint footprint_;
    SnakeTracker snake_;
    std::unique_ptr<Steering> steering_;  ///< Only while it has seen every move.
    std::vector<Direction> steered_;      ///< The moves that it has yet to hear of.
    Time last_move_;
    double phase_of_key_ = 0;
    int moves_ = 0;
    bool alive_ = true;
    bool was_obeying_ = false;
};

}  // namespace gridpilot::snake
