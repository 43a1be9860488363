// gridpilot.exe under Wine, on expert winemine. It needs `scripts/build windows`.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "tests/support/play_output.hpp"
#include "tests/support/windows_program.hpp"

namespace gridpilot::testing {
namespace {

void windows_program_on_expert(benchmark::State& state) {
    const VirtualScreen screen;
    const RealMinesweeper game(screen, "winemine", "expert");
    std::vector<double> wins;
    for ([[maybe_unused]] const auto once : state) {
        const Finished run = start_beside(game, windows_program_path(), {"play", "--games", "40", "--json"})
                                 ->wait(std::chrono::minutes(10));
        if (run.exit_code != 0) return state.SkipWithError(run.err.c_str());
        for (const auto& played : PlayOutput(run.out).games) {
            if (played["result"] == "won") wins.push_back(played["seconds"]);
        }
    }
    if (wins.empty()) return state.SkipWithError("no game was won");
    std::ranges::sort(wins);
    state.counters = {{"won", static_cast<double>(wins.size())},
                      {"best_seconds", wins.front()},
                      {"median_seconds", wins[wins.size() / 2]},
                      {"registry_seconds", game.best_time()}};
}

BENCHMARK(windows_program_on_expert)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gridpilot::testing
