#include "solver/batch.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <future>
#include <map>
#include <mutex>
#include <vector>

namespace gridpilot {
namespace {

constexpr double z95 = 1.959963984540054;
constexpr std::chrono::milliseconds progress_period{100};

/// Adds up results in the order of their games' numbers, from any thread.
class OrderedTally {
public:
    void record(int game, const SimulatedResult& result) {
        const std::lock_guard lock(mutex_);
        early_.emplace(game, result);
        while (const auto next = early_.extract(tally_.games)) tally_.add(next.mapped());
    }

    Tally so_far() {
        const std::lock_guard lock(mutex_);
        return tally_;
    }

private:
    std::mutex mutex_;
    std::map<int, SimulatedResult> early_;  ///< Finished while a game before them is still being played.
    Tally tally_;
};

/// However a scope is left, no further game begins.
struct CancelAtExit {
    std::atomic<int>& games_left;
    ~CancelAtExit() { games_left = 0; }
};

}  // namespace

void Tally::add(const SimulatedResult& game) {
    ++games;
    steps += game.steps;
    score += game.score;
    signature = Random(traced(traced(signature, game.trace), game.steps * 2 + (game.won ? 1 : 0))).next();
    if (!game.won) return;
    ++won;
    steps_in_wins += game.steps;
    squared_steps_in_wins += static_cast<double>(game.steps) * static_cast<double>(game.steps);
}

double Tally::win_rate() const {
    return games > 0 ? static_cast<double>(won) / games : 0;
}

Interval Tally::win_rate_ci95() const {
    if (games == 0) return {0, 1};
    const double widened = games + z95 * z95;
    const double middle = (won + z95 * z95 / 2) / widened;
    const double reach = z95 * std::sqrt(won * (1 - win_rate()) + z95 * z95 / 4) / widened;
    return {won == 0 ? 0 : middle - reach, won == games ? 1 : middle + reach};
}

double Tally::mean_steps() const {
    return games > 0 ? static_cast<double>(steps) / games : 0;
}

double Tally::mean_steps_to_win() const {
    return won > 0 ? static_cast<double>(steps_in_wins) / won : 0;
}

Interval Tally::steps_to_win_ci95() const {
    const double mean = mean_steps_to_win();
    if (won < 2) return {mean, mean};
    const double variance = std::max(0.0, (squared_steps_in_wins - won * mean * mean) / (won - 1));
    const double reach = z95 * std::sqrt(variance / won);
    return {mean - reach, mean + reach};
}

Tally play_batch(const BatchPlan& plan, const std::function<GamePlayer()>& make_player,
                 const std::function<void(const Tally&)>& progress) {
    OrderedTally tally;
    std::atomic<int> games_left = plan.games;
    const auto play_games = [&] {
        const CancelAtExit guard{games_left};
        const GamePlayer play = make_player();
        for (int left = games_left--; left > 0; left = games_left--) {
            const int game = plan.games - left;
            tally.record(game, play(Random::for_game(plan.seed, game)));
        }
    };

    std::vector<std::future<void>> workers;
    const CancelAtExit guard{games_left};  // Runs before the workers are waited for.
    for (int thread = 0; thread < std::min(std::max(plan.threads, 1), plan.games); ++thread)
        workers.push_back(std::async(std::launch::async, play_games));
    for (auto& worker : workers) {
        while (worker.wait_for(progress_period) == std::future_status::timeout) {
            if (progress) progress(tally.so_far());
        }
        worker.get();
    }
    return tally.so_far();
}

}  // namespace gridpilot
