#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "solver/snake/simulator.hpp"

namespace gridpilot::snake {
namespace {

/// What each part of `best` is worth: steps to fill 20x20 with the first `parts` of them.
void snake_steps_with(benchmark::State& bench, int parts) {
    Setup setup{.size = {20, 20}};
    for (Weights& weights : setup.tuning.by_fill) {
        if (parts < 1) weights = {};
        if (parts < 2) weights.slack = 0;
        if (parts < 3) weights.next_meal = weights.long_wait = weights.cut_off = 0;
    }
    Tally tally;
    while (bench.KeepRunning()) tally = play_batch({.games = 100}, [&] { return simulated_player(setup); });
    bench.counters["steps"] = tally.mean_steps_to_win();
    bench.counters["ci95"] = tally.steps_to_win_ci95().high - tally.mean_steps_to_win();
    bench.counters["lost"] = tally.games - tally.won;
}
BENCHMARK_CAPTURE(snake_steps_with, quickest_meal, 0)->Iterations(1);
BENCHMARK_CAPTURE(snake_steps_with, tidiness, 1)->Iterations(1);
BENCHMARK_CAPTURE(snake_steps_with, slack, 2)->Iterations(1);
BENCHMARK_CAPTURE(snake_steps_with, next_meal, 3)->Iterations(1);

/// Times one call for the state after each meal of a game on 30x30.
template <typename Call>
void snake_call_time(benchmark::State& bench, Call call) {
    std::vector<State> states;
    simulated_player({}, [&](const State& state) {
        if (!state.foods.empty() && (states.empty() || state.body.size() > states.back().body.size()))
            states.push_back(state);
    })(Random(1));
    Planner planner;
    std::vector<double> times;
    while (bench.KeepRunning()) {
        for (const State& state : states) {
            const auto start = std::chrono::steady_clock::now();
            benchmark::DoNotOptimize(call(planner, state));
            times.push_back(
                std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
        }
    }
    std::ranges::sort(times);
    bench.counters["median_us"] = times[times.size() / 2];
    bench.counters["p99_us"] = times[times.size() * 99 / 100];
}
BENCHMARK_CAPTURE(snake_call_time, plan, [](Planner& planner, const State& state) {
    return planner.plan(state);
})->Iterations(1);
BENCHMARK_CAPTURE(snake_call_time, safe_move, [](Planner& planner, const State& state) {
    return planner.safe_move(state);
})->Iterations(1);

}  // namespace
}  // namespace gridpilot::snake
