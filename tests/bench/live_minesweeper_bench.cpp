// Expert winemine, played live. It deals the same board to the same first click within one clock second, so
// two of them on two screens let two ways of playing be timed on the very same game.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <map>
#include <thread>

#include "games/minesweeper/boards.hpp"
#include "play/backend_choice.hpp"
#include "play/live_window.hpp"
#include "play/series.hpp"
#include "profiles/library.hpp"
#include "tests/bench/statistics.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/windows_program.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;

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
        source_ = backend_.capture(game_.window());
        device_ = backend_.open_input();
        profile_.minesweeper.dialog_wait = {};  // There are none.
        detection_ = detect_with(profile_, source_->grab()->pixels, {}).value();
        reader_ = reader_for(detection_);
    }

    /// Starts a game with the solver's own first click.
    void deal() {
        device_->press({"F2"});
        shows([](const Board& board) {
            return minesweeper::count_open(board) == 0 && !minesweeper::shows_mines(board);
        });
        device_->click({source_->grab()->client.origin() + detection_.geometry.centre_of({0, 0})});
        shows([](const Board& board) { return board[{0, 0}] != Cell::covered; });
    }

    PlayedGame play() {
        setenv("DISPLAY", screen_.display().c_str(), 1);
        PlayedGame played;
        LiveWindow window(backend_, game_.window());
        Session session = window.session(played);
        play_series(session, detection_, {}, {}, [&](const GameResult& result) { played.result = result; });
        return played;
    }

    /// The game that a whole program reports.
    nlohmann::json play_by_program(bool for_windows) {
        const std::vector<std::string> arguments{"play", "--json", "--profile", "winemine"};
        const auto player = for_windows ? start_beside(game_, windows_program_path(), arguments)
                                        : screen_.start_gridpilot(arguments);
        const Finished run = player->wait();
        if (run.exit_code != 0) throw std::runtime_error(run.err);
        return PlayOutput(run.out).games.at(0);
    }

    /// What the game itself needs: the clicks are sent blind, with no guard, as fast as they arrive safely.
    std::optional<double> repeat_blind(const PlayedGame& played) {
        const Point origin = source_->grab()->client.origin();
        const Time start = steady_clock().now();
        for (const Click& click : played.clicks) device_->click({origin + click.pixel, click.button});
        if (!shows([&](const Board& board) { return board == played.last_board; })) return std::nullopt;
        return seconds_of(steady_clock().now() - start);
    }

private:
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
    std::unique_ptr<FrameSource> source_;
    std::unique_ptr<InputDevice> device_;
    Detection detection_;
    std::unique_ptr<BoardReader> reader_;
};

using Figures = std::map<std::string, double>;

/// `compare` plays both games, and gives nothing unless both were won.
void on_pairs(benchmark::State& state, std::optional<Figures> (*compare)(LiveWinemine&, LiveWinemine&)) {
    // An exception that left the benchmark would end it without stopping the games and the screens.
    try {
        std::array<LiveWinemine, 2> games;
        std::map<std::string, std::vector<double>> series;
        for ([[maybe_unused]] const auto once : state) {
            for (int pairs = 0; pairs < state.range(0);) {
                std::this_thread::sleep_until(
                    std::chrono::ceil<std::chrono::seconds>(std::chrono::system_clock::now()) + 20ms);
                for (LiveWinemine& game : games) game.deal();
                const std::optional<Figures> figures = compare(games[pairs % 2], games[1 - pairs % 2]);
                if (!figures) continue;
                for (const auto& [name, value] : *figures) series[name].push_back(value);
                ++pairs;
            }
        }
        std::string label;
        for (const auto& [name, values] : series) label += name + " " + median_text(values) + "; ";
        state.SetLabel(label);
    } catch (const std::exception& error) {
        state.SkipWithError(error.what());
    }
}

std::optional<Figures> against_blind_clicks(LiveWinemine& first, LiveWinemine& second) {
    const PlayedGame played = first.play();
    const auto blind = played.result.outcome == Outcome::won ? second.repeat_blind(played) : std::nullopt;
    if (!blind) return std::nullopt;
    return Figures{{"seconds", played.result.seconds},
                   {"clicks", 1 + played.result.details["clicks"].get<double>()},
                   {"ratio", played.result.seconds / *blind}};
}

/// It needs `scripts/build windows`.
std::optional<Figures> windows_against_linux(LiveWinemine& first, LiveWinemine& second) {
    const nlohmann::json on_linux = first.play_by_program(false);
    if (on_linux["result"] != "won") return std::nullopt;
    const nlohmann::json on_windows = second.play_by_program(true);
    if (on_windows["result"] != "won") return std::nullopt;
    const double seconds = on_windows["seconds"];
    return Figures{{"seconds", seconds}, {"ratio", seconds / on_linux["seconds"].get<double>()}};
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

constexpr int wanted_pairs = 21;
BENCHMARK_CAPTURE(on_pairs, own_time, against_blind_clicks)
    ->Arg(wanted_pairs)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(on_pairs, windows, windows_against_linux)
    ->Arg(wanted_pairs)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(memory_over_many_games)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gridpilot::testing
