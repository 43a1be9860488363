#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "profiles/snake_game_rules.hpp"
#include "solver/snake/state.hpp"

namespace gridpilot::snake {

constexpr bool shows_snake(Cell cell) {
    return cell == Cell::body || cell == Cell::head;
}

/// Body cells and the head.
int snake_cells_in(const Board& board);

/// Keeps a snake's head, order and heading from picture to picture. One picture seldom shows them, so it
/// moves the snake that it knows in every way that the rules allow, and keeps the way that fits the new
/// picture best.
class SnakeTracker {
public:
    /// Acquires a snake that made one move between two pictures.
    static std::optional<SnakeTracker> from_motion(const Board& before, const Board& after,
                                                   const SnakeGameRules& rules);

    /// The moves made since the last picture, often none and seldom more than one. Nothing, and no change, if
    /// no moves lead to this picture. `expected` settles ties.
    std::optional<std::vector<Direction>> follow(const Board& board, const std::deque<Direction>& expected);

    /// For a picture that `follow` cannot explain: the moves of a head that has gone on as expected, or
    /// straight, into cells that have just filled. The rest of the picture is not believed.
    std::vector<Direction> follow_head(const Board& before, const Board& after,
                                       const std::deque<Direction>& expected);

    /// Whether a picture has most of the snake where it was last known to be.
    [[nodiscard]] bool shows_in(const Board& board) const;

    /// Whether going straight on would have killed the snake by this picture, which is `lag` moves late.
    [[nodiscard]] bool is_in_danger(const Board& board, int lag) const;

    [[nodiscard]] const State& state() const { return now_.state; }

    /// With the growth that is still to come.
    [[nodiscard]] int length() const { return static_cast<int>(state().body.size()) + state().owed; }

private:
    /// One account of what has happened.
    struct Hypothesis {
        State state;
        std::vector<Point> trail;  ///< Cells that the tail has left and that may still show, the latest last.
        bool growing = false;      ///< The tail stayed put on the last move.
        std::vector<Direction> moves;
    };

    SnakeTracker(State state, const SnakeGameRules& rules);

    [[nodiscard]] std::optional<Hypothesis> continued(const Hypothesis& hypothesis, Direction move,
                                                      const Board& board) const;
    [[nodiscard]] int misfit(const Hypothesis& hypothesis, const Board& board) const;
    void fit_tail(const Board& board);
    void note_foods(const Board& board);

    Hypothesis now_;
    bool smooth_;
    bool late_food_;
    int moves_without_food_ = 0;
};

}  // namespace gridpilot::snake
