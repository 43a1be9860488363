// How long it takes to learn each of Debian's Minesweepers by playing it, at its easiest level.
#include <benchmark/benchmark.h>

#include "tests/support/real_minesweeper.hpp"

namespace gridpilot::testing {
namespace {

void learn_by_playing(benchmark::State& state, const char* name) {
    const VirtualScreen screen;
    const RealMinesweeper game(screen, name, "beginner");
    while (state.KeepRunning()) {
        const Finished run =
            screen.start_gridpilot({"calibrate", "minesweeper", "--window", std::to_string(game.window())})
                ->wait(std::chrono::seconds(140));
        if (run.exit_code != 0) state.SkipWithError(run.err.c_str());
    }
}

void once_by_the_clock(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(learn_by_playing, winemine, "winemine")->Apply(once_by_the_clock);
BENCHMARK_CAPTURE(learn_by_playing, sgt_mines, "sgt-mines")->Apply(once_by_the_clock);
BENCHMARK_CAPTURE(learn_by_playing, xdemineur, "xdemineur")->Apply(once_by_the_clock);
BENCHMARK_CAPTURE(learn_by_playing, gnome_mines, "gnome-mines")->Apply(once_by_the_clock);

}  // namespace
}  // namespace gridpilot::testing
