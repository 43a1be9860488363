#pragma once

#include <cstdint>
#include <functional>

#include "solver/random.hpp"

namespace gridpilot {

struct BatchPlan {
    int games = 1;
    std::uint64_t seed = 1;
    int threads = 1;
};

struct SimulatedResult {
    bool won = false;
    std::int64_t steps = 0;   ///< Clicks, or a snake's moves.
    std::uint64_t trace = 0;  ///< Any hash of the moves made; see `traced`.
    int score = 0;            ///< How far it got, where a game counts that: a snake's length.
};

/// Adds one move to a game's trace.
constexpr std::uint64_t traced(std::uint64_t trace, std::uint64_t move) {
    return (trace ^ move) * 0x100000001B3 + 1;
}

struct Interval {
    double low = 0;
    double high = 0;
};

/// The sum of some games.
struct Tally {
    int games = 0;
    int won = 0;
    std::int64_t steps = 0;
    std::int64_t score = 0;
    std::int64_t steps_in_wins = 0;
    double squared_steps_in_wins = 0;
    std::uint64_t signature = 0;  ///< Changes whenever a move of any game does.

    void add(const SimulatedResult& game);

    [[nodiscard]] double win_rate() const;
    [[nodiscard]] Interval win_rate_ci95() const;  ///< Wilson's, which holds near 0 and 1 too.
    [[nodiscard]] double mean_steps() const;
    [[nodiscard]] double mean_steps_to_win() const;  ///< 0 without a win.
    [[nodiscard]] Interval steps_to_win_ci95() const;
};

/// Plays one game, taking all of its chance from the generator.
using GamePlayer = std::function<SimulatedResult(Random)>;

/// Plays game N with `Random::for_game(seed, N)` and adds the results in that order, so the tally is the same
/// for any number of threads. Each thread makes its own player. `progress` is called now and then on the
/// calling thread. An exception from a player or from `progress` ends the batch and is thrown on.
Tally play_batch(const BatchPlan& plan, const std::function<GamePlayer()>& make_player,
                 const std::function<void(const Tally&)>& progress = {});

}  // namespace gridpilot
