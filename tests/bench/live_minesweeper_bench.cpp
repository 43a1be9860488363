// Expert winemine, played live. winemine deals the same board to the same first click within one clock
// second, so two ways of playing can be timed on the very same game.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "games/minesweeper/boards.hpp"
#include "play/backend_choice.hpp"
#include "play/live_window.hpp"
#include "play/series.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/real_minesweeper.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;

constexpr Duration measuring_time = 100s;

double median(std::vector<double> values) {
    if (values.empty()) throw std::runtime_error("no game fitted into a second: the machine is too busy");
    std::ranges::sort(values);
    return values[values.size() / 2];
}

struct PlayedGame final : PlayLog {
    GameResult result;
    std::vector<Click> clicks;
    Board last_board;

    void saw(const Seen& seen) override { last_board = seen.board; }
    void sent(const Action& action, Delivery delivery) override {
        if (const auto* click = std::get_if<Click>(&action); click != nullptr && delivery == Delivery::sent)
            clicks.push_back(*click);
    }
};

class LiveWinemine {
public:
    LiveWinemine() {
        setenv("DISPLAY", screen_.display().c_str(), 1);
        backend_ = connect_backend();
        window_.emplace(backend_, game_.window());
        source_ = backend_.capture(game_.window());
        device_ = backend_.open_input();
        profile_.minesweeper.dialog_wait = {};  // There are none.
        detection_ = detect_with(profile_, source_->grab()->pixels, {}).value();
        reader_ = reader_for(detection_);
    }

    /// False once the benchmark's time is used up.
    bool wait_for_next_second() {
        std::this_thread::sleep_until(
            std::chrono::ceil<std::chrono::seconds>(std::chrono::system_clock::now()));
        return steady_clock().now() < end_;
    }

    PlayedGame play(const std::string& strategy) {
        restart();
        PlayedGame played;
        Session session = window_->session(played);
        play_series(session, detection_, {.strategy = strategy}, {},
                    [&](const GameResult& result) { played.result = result; });
        return played;
    }

    /// What the game itself needs: the clicks are sent blind, with no guard, as fast as they arrive safely.
    /// Nothing if the second was over, and the board another.
    std::optional<double> repeat_blind(const PlayedGame& played) {
        restart();
        const Point origin = source_->grab()->client.origin();
        const Time start = steady_clock().now();
        for (const Click& click : played.clicks) device_->click({origin + click.pixel, click.button});
        if (!shows([&](const Board& board) { return board == played.last_board; })) return std::nullopt;
        return std::chrono::duration<double>(steady_clock().now() - start).count();
    }

private:
    void restart() {
        device_->press({"F2"});
        shows([](const Board& board) { return count_cells(board, Cell::covered) == board.size().area(); });
    }

    bool shows(const std::function<bool(const Board&)>& wanted) {
        while (!wanted(reader_->read(source_->grab()->pixels).board)) {
            if (!source_->wait_for_change(500ms)) return false;
            // Looking at every repaint would slow the game down, and so flatter the player.
            std::this_thread::sleep_for(2ms);
        }
        return true;
    }

    VirtualScreen screen_;
    RealMinesweeper game_{screen_, "winemine", "expert", {{"DIALOGS", "0"}}};
    Profile profile_ = find_profile("winemine");
    Backend backend_;
    std::optional<LiveWindow> window_;
    std::unique_ptr<FrameSource> source_;

    std::unique_ptr<InputDevice> device_;
    Detection detection_;
    std::unique_ptr<BoardReader> reader_;
    Time end_ = steady_clock().now() + measuring_time;
};

void against_the_games_own_time(benchmark::State& state) {
    LiveWinemine winemine;
    std::vector<double> seconds;
    std::vector<double> clicks;
    std::vector<double> ratios;
    for ([[maybe_unused]] const auto once : state) {
        while (winemine.wait_for_next_second()) {
            const PlayedGame played = winemine.play("best");
            if (played.result.outcome != Outcome::won) continue;
            const std::optional<double> blind = winemine.repeat_blind(played);
            if (!blind) continue;
            seconds.push_back(played.result.seconds);
            clicks.push_back(played.result.details["clicks"]);
            ratios.push_back(played.result.seconds / *blind);
        }
    }
    state.counters = {{"seconds", median(seconds)},
                      {"clicks", median(clicks)},
                      {"ratio", median(ratios)},
                      {"pairs", static_cast<double>(ratios.size())}};
}

void best_against_safest(benchmark::State& state) {
    LiveWinemine winemine;
    std::vector<double> ratios;
    for ([[maybe_unused]] const auto once : state) {
        while (winemine.wait_for_next_second()) {
            const bool best_first = ratios.size() % 2 == 0;
            const PlayedGame first = winemine.play(best_first ? "best" : "safest");
            if (first.result.outcome != Outcome::won) continue;
            const PlayedGame second = winemine.play(best_first ? "safest" : "best");
            if (second.last_board != first.last_board) continue;
            const double ratio = first.result.seconds / second.result.seconds;
            ratios.push_back(best_first ? ratio : 1 / ratio);
        }
    }
    state.counters = {{"ratio", median(ratios)}, {"pairs", static_cast<double>(ratios.size())}};
}

double resident_megabytes(const Process& process) {
    const std::string status = contents_of("/proc/" + std::to_string(process.id()) + "/status");
    const std::string label = "VmRSS:";
    return std::stod(status.substr(status.find(label) + label.size())) / 1024;
}

void memory_over_many_games(benchmark::State& state) {
    const VirtualScreen screen;
    const RealMinesweeper game(screen, "winemine", "expert");
    for ([[maybe_unused]] const auto once : state) {
        const auto player = screen.start_gridpilot({"play", "--games", "210", "--json"});
        for (const int games : {20, 100, 200}) {
            const auto played = [&] { return std::ranges::count(player->out(), '\n') >= games; };
            if (!eventually(played, 5min)) return state.SkipWithError(player->err().c_str());
            state.counters["MB_at_" + std::to_string(games)] = resident_megabytes(*player);
        }
    }
}

/// An exception that left the benchmark would end it without stopping the game and the screen.
template <void (*Measure)(benchmark::State&)>
void live(benchmark::State& state) {
    try {
        Measure(state);
    } catch (const std::exception& error) {
        state.SkipWithError(error.what());
    }
}

BENCHMARK(live<against_the_games_own_time>)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(live<best_against_safest>)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(live<memory_over_many_games>)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gridpilot::testing
