// Live snake. `fill` plays react-game-snake in Chromium and goes by the page's own score; the others need no
// display.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/snake/vision/detector.hpp"
#include "play/series.hpp"
#include "profiles/library.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/pretend_snake.hpp"
#include "tests/support/screen.hpp"

namespace gridpilot::testing {
namespace {

using Stopwatch = std::chrono::steady_clock;

void fill(benchmark::State& state, const char* strategy) {
    if (const auto reason = browser_missing()) return state.SkipWithError(reason->c_str());
    const auto side = state.range(0);
    const auto games = state.range(2);
    const VirtualScreen screen({1280, 900});
    const BrowserPage page(
        screen.display(),
        {"react-game-snake", fmt::format("cols={0}&rows={0}&tick={1}&seed=1", side, state.range(1))});
    for ([[maybe_unused]] const auto once : state) {
        screen
            .start_gridpilot(
                {"play", "--wait", "5", "--strategy", strategy, "--games", std::to_string(games)})
            ->wait(std::chrono::hours(1));
    }
    const auto is_full = [&](const nlohmann::json& over) { return over["score"] == side * side - 4; };
    state.counters["filled"] = static_cast<double>(std::ranges::count_if(page.events("over"), is_full));
}
BENCHMARK_CAPTURE(fill, best, "best")
    ->ArgNames({"side", "tick", "games"})
    ->Args({8, 100, 10})
    ->Args({12, 50, 1})
    ->Args({8, 25, 10})
    ->Args({8, 17, 30})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(fill, shortcut, "shortcut")
    ->ArgNames({"side", "tick", "games"})
    ->Args({8, 35, 3})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

/// Times each key from the moment that its frame was handed over, and paces the game so that the worker has
/// time.
class KeyTimer final : public FrameSource, public PlayLog {
public:
    explicit KeyTimer(PretendSnake& game) : game_(game) {}

    std::optional<Frame> grab() override {
        std::optional<Frame> frame = game_.grab();
        grabbed_ = Stopwatch::now();
        return frame;
    }
    bool wait_for_change(Duration timeout) override {
        steady_clock().sleep_for(timeout / 200);
        return game_.wait_for_change(timeout);
    }
    void sent(const Action& /*key*/, Delivery /*delivery*/) override {
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(Stopwatch::now() - grabbed_).count());
    }

    std::vector<double> milliseconds;

private:
    PretendSnake& game_;
    Time grabbed_;
};

void frame_to_key(benchmark::State& state) {
    Profile profile = find_profile("react-game-snake");
    profile.snake = {};
    PretendSnake game({.size = {30, 30}, .pitch = 20});
    KeyTimer timer(game);
    GameWindow window;
    const Detection detection = detect_with(profile, game.grab()->pixels, {}).value();
    Session session(timer, game, game, window, timer);
    GameResult result;
    for ([[maybe_unused]] const auto once : state)
        play_series(session, detection, {}, {}, [&](const GameResult& ended) { result = ended; });
    std::ranges::sort(timer.milliseconds);
    state.counters["keys"] = static_cast<double>(timer.milliseconds.size());
    state.counters["median_ms"] = timer.milliseconds.at(timer.milliseconds.size() / 2);
    state.counters["p99_ms"] = timer.milliseconds.at(timer.milliseconds.size() * 99 / 100);
    state.counters["steps"] = result.details["steps"].get<double>();
    state.counters["length"] = result.details["length"].get<double>();
}
BENCHMARK(frame_to_key)->Iterations(1)->Unit(benchmark::kSecond);

/// Google's rules and look on the small board, by a simulated clock. Each key takes a random time up to the
/// argument, in hundredths of a tick, and one frame in three is dropped.
void fill_against_lateness(benchmark::State& state) {
    constexpr int games = 40;
    const Profile profile = find_profile("google-snake");
    for ([[maybe_unused]] const auto once : state) {
        for (int seed = 1; seed <= games; ++seed) {
            const PretendRules rules = gliding_rules({10, 9}, seed);
            PretendSnake game(rules);
            cv::RNG random(seed);
            game.frame_is_skipped = [&](int) { return random.uniform(0, 3) == 0; };
            game.key_delay = [&] { return rules.tick * random.uniform(0, 1 + int(state.range(0))) / 100; };
            PlayLog log;
            Session session = game.session(log);
            play_series(session, detect_with(profile, game.grab()->pixels, {}).value(), {}, {},
                        [](const GameResult&) {});
            state.counters["filled"] += game.length() == rules.size.area() ? 1 : 0;
            state.counters["mean_length"] += 1.0 * game.length() / games;
        }
    }
    state.counters["games"] = games;
}
BENCHMARK(fill_against_lateness)->DenseRange(0, 120, 20)->Iterations(1)->Unit(benchmark::kSecond);

/// Every built-in snake, looked for on a 1080p page of text with one board on it.
void search_1080p(benchmark::State& state) {
    const std::vector<Profile> profiles = built_in_profiles();
    cv::Mat page(1080, 1920, CV_8UC4, cv::Scalar::all(255));
    for (int y = 20; y < page.rows; y += 22) {
        cv::putText(page, std::string(190, 'e'), {10, y}, cv::FONT_HERSHEY_SIMPLEX, 0.55, cv::Scalar::all(40),
                    1, cv::LINE_AA);
    }
    const cv::Mat game = PretendSnake({.size = {30, 30}, .pitch = 20}).grab()->pixels;
    game.copyTo(page(cv::Rect({600, 200}, game.size())));
    for ([[maybe_unused]] const auto round : state) {
        if (snake::find_boards(page, profiles).boards.size() != 1)
            state.SkipWithError("the board was not found");
    }
}
BENCHMARK(search_1080p)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridpilot::testing
