// How long bad files take to be refused, and what good ones cost at every start.
#include <benchmark/benchmark.h>

#include <opencv2/core.hpp>

#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "tests/support/bad_input.hpp"

namespace gridpilot::testing {
namespace {

/// The whole process, under the 800 MB cap.
void refuse(benchmark::State& state, const BadInput& input) {
    for ([[maybe_unused]] auto round : state) {
        if (run_with_capped_memory(input.arguments).exit_code != 2) state.SkipWithError("it was not refused");
    }
}

/// A 1080p picture of one small tile of noise, repeated.
cv::Mat tiled_desktop() {
    cv::Mat tile(24, 16, CV_8UC4);
    cv::RNG(1).fill(tile, cv::RNG::UNIFORM, 0, 256);
    return cv::repeat(tile, 1080 / tile.rows, 1920 / tile.cols);
}

void encode_1080p_png(benchmark::State& state) {
    const cv::Mat desktop = tiled_desktop();
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(encode_png(desktop));
}
BENCHMARK(encode_1080p_png)->Unit(benchmark::kMillisecond);

void decode_1080p_png(benchmark::State& state) {
    const std::string png = encode_png(tiled_desktop());
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(decode_image(png, "desktop"));
}
BENCHMARK(decode_1080p_png)->Unit(benchmark::kMillisecond);

void load_built_in_profiles(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        for (const ProfileSource& source : built_in_sources()) benchmark::DoNotOptimize(load_profile(source));
    }
}
BENCHMARK(load_built_in_profiles)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool refusals_registered = [] {
    static const ScratchDir folder;
    for (const BadInput& input : write_bad_inputs(folder)) {
        benchmark::RegisterBenchmark(("refuse/" + input.name).c_str(), refuse, input)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->Iterations(5);
    }
    return true;
}();

}  // namespace
}  // namespace gridpilot::testing
