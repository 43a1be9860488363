// Native sgt-mines on a headless GNOME, through the portal. It needs the packages of `scripts/test --all`.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "tests/support/play_output.hpp"
#include "tests/wayland/native_mines.hpp"

namespace gridpilot::testing {
namespace {

constexpr int expert_games = 5;

/// The argument is the desktop's scale, in percent.
void expert_through_the_portal(benchmark::State& state) {
    Gnome gnome(static_cast<double>(state.range(0)) / 100);
    const NativeMines game(gnome, "expert", {{"SEED", ""}});  // After a seeded game, it lays fewer mines.
    std::vector<double> seconds;
    double clicks = 0;
    for ([[maybe_unused]] const auto once : state) {
        const auto player =
            gnome.start_gridpilot({"play", "--games", std::to_string(expert_games), "--json"});
        gnome.answer_dialog();
        const Finished run = player->wait(std::chrono::minutes(15));
        if (run.exit_code != 0 || !game.confirms_wins(expert_games))
            return state.SkipWithError(run.err.c_str());
        for (const auto& played : PlayOutput(run.out).games) {
            seconds.push_back(played["seconds"]);
            clicks += played["clicks"].get<double>();
        }
    }
    std::ranges::sort(seconds);
    state.counters = {{"best_seconds", seconds.front()},
                      {"median_seconds", seconds[seconds.size() / 2]},
                      {"worst_seconds", seconds.back()},
                      {"mean_clicks", clicks / expert_games}};
}

BENCHMARK(expert_through_the_portal)->Arg(100)->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gridpilot::testing
