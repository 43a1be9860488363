// Reading an expert board, against the usual bot's way: cv::matchTemplate on each cell.
// `baselines` is the time as a multiple of that, and `times_faster` its inverse.
#include <benchmark/benchmark.h>

#include <chrono>

#include "board/grid_text.hpp"
#include "games/minesweeper/vision/detector.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/process.hpp"
#include "tests/support/random_skin.hpp"
#include "vision/template_reader.hpp"

namespace gridpilot::testing {
namespace {

constexpr int expert_pitch = 16;

struct Scene {
    std::vector<Profile> profiles = built_in_profiles();
    Profile skin = find_profile("winemine");
    Board board = jumbled_board(skin, {30, 16});
    cv::Mat window = minesweeper_picture(skin, board, expert_pitch);
    cv::Mat desktop = on_desktop(window);
    Detection detection = detect(window, profiles).boards.at(0);
};

const Scene& scene() {
    static const Scene only;
    return only;
}

/// In grey, against 12 templates.
void match_each_cell() {
    static const std::vector<cv::Mat> templates = [] {
        std::vector<cv::Mat> greys(12);
        for (std::size_t kind = 0; kind < greys.size(); ++kind)
            cv::cvtColor(tile_of(scene().skin, static_cast<Cell>(kind)), greys[kind], cv::COLOR_BGRA2GRAY);
        return greys;
    }();
    cv::Mat grey;
    cv::cvtColor(scene().window, grey, cv::COLOR_BGRA2GRAY);
    cv::Mat score;
    for (const Point cell : scene().board.points()) {
        const Rect box = scene().detection.geometry.bounds_of(cell);
        for (const cv::Mat& look : templates) {
            cv::matchTemplate(grey({box.x, box.y, box.width, box.height}), look, score, cv::TM_CCOEFF_NORMED);
            benchmark::DoNotOptimize(score.at<float>(0));
        }
    }
}

/// The quickest of some runs, which a busy machine disturbs least.
double seconds_for(const std::function<void()>& work, int runs) {
    std::chrono::duration<double> quickest = std::chrono::hours(1);
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        quickest = std::min<decltype(quickest)>(quickest, std::chrono::steady_clock::now() - start);
    }
    return quickest.count();
}

void compare(benchmark::State& state, const std::function<void()>& work) {
    static const double baseline = seconds_for(match_each_cell, 10);
    for ([[maybe_unused]] auto round : state) work();
    const double seconds = seconds_for(work, 10);
    state.counters["baselines"] = seconds / baseline;
    state.counters["times_faster"] = baseline / seconds;
}

void baseline_read(benchmark::State& state) {
    compare(state, match_each_cell);
}

void unchanged_frame(benchmark::State& state) {
    TemplateReader reader(scene().detection);
    reader.read(scene().window);
    compare(state, [&] { benchmark::DoNotOptimize(reader.read(scene().window)); });
}

/// With a new reader, which has yet to prepare its looks and has nothing cached.
void cold_frame(benchmark::State& state) {
    compare(state, [&] {
        if (read_board(scene().detection, scene().window) != scene().board) state.SkipWithError("misread");
    });
}

void find_in_1080p(benchmark::State& state) {
    compare(state, [&] {
        if (minesweeper::find_boards(scene().desktop, scene().profiles).boards.size() != 1)
            state.SkipWithError("not found");
    });
}

void read_1080p_as_a_process(benchmark::State& state) {
    const ScratchDir folder;
    const std::string file = folder.write("desktop.png", encode_png(scene().desktop)).string();
    compare(state, [&] {
        if (run_gridpilot({"read", file}).exit_code != 0) state.SkipWithError("not read");
    });
}

/// `known_reads` is the time as a multiple of the same command's with the skin's profile.
void first_sight_1080p_as_a_process(benchmark::State& state) {
    const ScratchDir folder;
    const Board board = game_in_play({30, 16}, 99, 1);
    const auto shoot = [&](const std::string& name, const cv::Mat& window) {
        return folder.write(name, encode_png(on_desktop(window))).string();
    };
    const auto read = [&](const std::string& file) {
        if (run_gridpilot({"read", file}).out != to_text(board)) state.SkipWithError("misread");
    };
    const std::string known = shoot("known.png", minesweeper_picture(scene().skin, board, 24));
    const std::string unknown = shoot("unknown.png", RandomSkin(1, 24).picture_of(board));
    for ([[maybe_unused]] auto round : state) read(unknown);
    state.counters["known_reads"] =
        seconds_for([&] { read(unknown); }, 10) / seconds_for([&] { read(known); }, 10);
}

BENCHMARK(baseline_read)->Unit(benchmark::kMillisecond);
BENCHMARK(unchanged_frame)->Unit(benchmark::kMillisecond);
BENCHMARK(cold_frame)->Unit(benchmark::kMillisecond);
BENCHMARK(find_in_1080p)->Unit(benchmark::kMillisecond);
BENCHMARK(read_1080p_as_a_process)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(first_sight_1080p_as_a_process)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace gridpilot::testing
