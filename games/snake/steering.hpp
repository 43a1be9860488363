#pragma once

#include <deque>
#include <future>
#include <optional>
#include <span>
#include <vector>

#include "platform/clock.hpp"
#include "play/play_log.hpp"
#include "profiles/snake_game_rules.hpp"
#include "solver/snake/planner.hpp"

namespace gridpilot {

/// Has the next move ready before each frame. Plans are made on a worker, from where the snake will be once
/// the moves in hand are used up; while there is none, a safe move fills in.
class Steering {
public:
    Steering(snake::Strategy strategy, const SnakeGameRules& rules);

    /// Forgets all plans, for a snake that has just been taken hold of.
    void start(const snake::State& state);

    /// The way to turn now that the snake has `made` some moves, or nothing to let it run. A plan that is due
    /// is waited for no longer than `grace`; with none it is passed over.
    std::optional<Direction> steer(const snake::State& state, std::span<const Direction> made,
                                   std::optional<Duration> grace);

    /// Checks the moves in hand and sets the worker going: call it once the key has been sent. Returns what
    /// has been adopted since the last call.
    Plan look_ahead(const snake::State& state);

    /// The moves to come, from the tracked state.
    [[nodiscard]] const std::deque<Direction>& moves() const { return moves_; }

    /// How often the snake did not go as planned, since `start`.
    [[nodiscard]] int slips() const { return slips_; }

private:
    [[nodiscard]] bool tick_off(std::span<const Direction> made);
    void add_moves(const snake::State& from, std::optional<Duration> grace);
    void adopt(Direction move);
    void order_plan(const snake::State& from);

    std::size_t lag_;
    bool queued_keys_;
    std::deque<Direction>
        moves_;  ///< The first `lag_` have been made already, and the next has been asked for.
    Direction asked_ = Direction::right;  ///< Where the game has been told to go.
    bool waiting_for_key_ = false;
    int slips_ = 0;
    std::size_t lead_ = 1;  ///< How many moves the worker is given for a plan.
    Plan adopted_;

    snake::Planner quick_;
    snake::Planner worker_;
    std::optional<snake::State> ordered_from_;
    std::future<snake::Plan> ordered_;  ///< Last, so that the worker ends before its planner does.
};

}  // namespace gridpilot
