#pragma once

#include <deque>
#include <future>
#include <optional>
#include <span>
#include <string>

#include "platform/clock.hpp"

#include "play/json.hpp"
#include "profiles/snake_game_rules.hpp"
#include "solver/snake/planner.hpp"

namespace gridpilot::snake {

/// The moves that were taken on at one frame.
struct AdoptedMoves {
    std::string moves;     ///< "RRUL".
    bool stopgap = false;  ///< The worker's plan was late, so these fill in.
};

/// As the log holds them.
Json json_of(const AdoptedMoves& adopted);

/// Has the next move ready before each frame. Plans are made on a worker, from where the snake will be once
/// the moves in hand are used up; while there is none, a safe move fills in.
class Steering {
public:
    Steering(Strategy strategy, const SnakeGameRules& rules);

    /// Forgets all plans, for a snake that has just been acquired.
    void start(const State& state);

    /// While it is set, a short snake takes routes on which a late key is seldom fatal.
    void set_careful(bool careful) { careful_ = careful; }

    /// Cells that a short snake goes round where it can, by such routes.
    void set_hazards(std::vector<Point> cells) { hazards_ = std::move(cells); }

    /// The way to turn now that the snake has `made` some moves, or nothing to let it run. A plan that is due
    /// is waited for no longer than `grace`; with none it is passed over.
    std::optional<Direction> steer(const State& state, std::span<const Direction> made,
                                   std::optional<Duration> grace);

    /// Checks the moves in hand and sets the worker going: call it once the key has been sent. Returns what
    /// has been adopted since the last call.
    AdoptedMoves look_ahead(const State& state);

    /// The moves to come, from the tracked state.
    [[nodiscard]] const std::deque<Direction>& moves() const { return moves_; }

    /// How often the snake did not go as planned, since `start`.
    [[nodiscard]] int slips() const { return slips_; }

private:
    [[nodiscard]] bool consume_moves(std::span<const Direction> made);
    [[nodiscard]] State with_hazards(State state) const;
    void add_moves(const State& from, std::optional<Duration> grace);
    void adopt(Direction move);
    void order_plan(const State& from);

    std::size_t lag_;
    bool queued_keys_;
    /// The first `lag_` have been made already, and the next has been asked for.
    std::deque<Direction> moves_;
    Direction asked_ = Direction::right;  ///< Where the game has been told to go.
    bool waiting_for_key_ = false;
    bool careful_ = false;
    std::vector<Point> hazards_;
    bool off_plan_ = false;  ///< The moves in hand are a careful route, to which the worker adds nothing.
    int slips_ = 0;
    std::size_t lead_ = 1;  ///< How many moves the worker is given for a plan.
    AdoptedMoves adopted_;

    Planner quick_;
    Planner worker_;
    std::optional<State> ordered_from_;
    std::future<Plan> ordered_;  ///< Last, so that the worker ends before its planner does.
};

}  // namespace gridpilot::snake
