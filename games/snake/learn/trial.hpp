#pragma once

#include <optional>

#include "games/snake/tick_meter.hpp"
#include "games/snake/tracker.hpp"
#include "play/board_tracker.hpp"
#include "vision/main_colours.hpp"

namespace gridpilot::snake {

/// One snake's life, spent on finding out the game's rules. A trial ends early if the snake dies.
class Trial {
public:
    Trial(Session& session, BoardTracker& tracker, BoardFeed& feed, SnakeTracker snake);

    /// Asks for a turn. Gives the number of moves that were seen before it, or nothing if it never came.
    std::optional<int> try_turn(const SteeringKeys& keys);

    /// Asks for a turn and at once for straight on, and tells whether the second key undid the first.
    bool can_take_key_back();

    struct Meals {
        std::vector<int> growths;
        int eaten = 0;
        int with_next_food = 0;  ///< Meals whose own picture showed the next food.
        ColourTally head;
        ColourTally body;
    };

    /// Plays until the growth from `count` meals has been measured.
    void eat(std::size_t count, Meals& meals);

    /// Lets the snake run into an edge, or else steers it into itself. Returns whether it went through the
    /// edge.
    bool die();

    [[nodiscard]] bool alive() const { return alive_; }
    [[nodiscard]] std::optional<Duration> tick() const { return meter_.tick(); }

private:
    /// Whether a turn moves the snake well before its next tick is due.
    bool turns_at_once();
    /// Empty once the snake has stopped, or is not where it could be.
    std::vector<Direction> next_moves(const std::deque<Direction>& expected = {});
    void press(const Key& key);
    [[nodiscard]] Direction roomier_turn() const;

    void tally_colours(Meals& meals) const;
    [[nodiscard]] const SnakeGameRules& rules() const { return tracker_.profile().snake; }

    Session& session_;
    BoardTracker& tracker_;
    BoardFeed& feed_;
    SnakeTracker snake_;
    TickMeter meter_;
    Time last_move_;
    bool alive_ = true;
};

}  // namespace gridpilot::snake
