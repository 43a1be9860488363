// What recording costs a player, and whether a replay's time and memory grow with its length.
#include <benchmark/benchmark.h>

#include "profiles/library.hpp"
#include "recording/recorder.hpp"
#include "recording/recording_reader.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/process.hpp"
#include "tests/support/recordings.hpp"
#include "tests/support/snake_picture.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot::testing {
namespace {

/// On the player's thread, for 30x30 cells of 20 pixels, with a frame every 20 ms.
void record_snake_frame(benchmark::State& state) {
    const Profile profile = find_profile("react-game-snake");
    Board board({30, 30}, Cell::empty);
    board[{1, 1}] = Cell::body;
    const Frame frame{snake_picture(board, 20)};
    const ScratchDir folder;
    recording::Recorder recorder(folder.path(), profile, {});
    const Seen seen{frame,
                    detection_of(profile, Geometry::regular({snake_page_margin, snake_page_margin}, {20, 20},
                                                            board.size())),
                    board};
    for ([[maybe_unused]] auto round : state) {
        const Time began = steady_clock().now();
        recorder.saw(seen);
        state.SetIterationTime(std::chrono::duration<double>(steady_clock().now() - began).count());
        steady_clock().sleep_for(std::chrono::milliseconds(20));
    }
}
BENCHMARK(record_snake_frame)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(200);

void read_winemine_counter(benchmark::State& state) {
    recording::RecordingReader frames(sample_recording("winemine"));
    const recording::RecordedFrame source = frames.next().value();
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(read_counter(source.pixels, *source.detection));
}
BENCHMARK(read_winemine_counter)->Unit(benchmark::kMillisecond);

/// The most that a running process has held so far, in kilobytes; 0 once it has ended.
int peak_memory_of(const Process& process) {
    const std::string status = contents_of("/proc/" + std::to_string(process.id()) + "/status");
    const std::size_t at = status.find("VmHWM:");
    return at == std::string::npos ? 0 : std::stoi(status.substr(at + 6));
}

/// The whole process, with --check and --html, over a recording of one game so many times.
void replay_games(benchmark::State& state) {
    const ScratchDir folder;
    std::filesystem::copy(sample_recording("winemine"), folder.path(),
                          std::filesystem::copy_options::recursive);
    std::string log;
    for (int i = 0; i < state.range(0); ++i) log += contents_of(sample_recording("winemine") / "log.jsonl");
    folder.write("log.jsonl", log);
    int peak = 0;
    for ([[maybe_unused]] auto round : state) {
        Process replay(
            {program_path(), "replay", folder.path(), "--check", "--html", folder.path() / "page.html"});
        while (replay.running()) {
            peak = std::max(peak, peak_memory_of(replay));
            steady_clock().sleep_for(std::chrono::milliseconds(5));
        }
        if (replay.wait().exit_code != 0) state.SkipWithError("the replay differed");
    }
    state.counters["frames"] = static_cast<double>(state.range(0) * count_frames(folder.path()));
    state.counters["peak_kB"] = peak;
}
BENCHMARK(replay_games)->Arg(20)->Arg(200)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

}  // namespace
}  // namespace gridpilot::testing
