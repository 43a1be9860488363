// Times `hint --watch` on expert winemine, from a click to the next move's mark on the screen, and measures
// what it costs while nobody plays. The argument is `plain`, `compositor` or `wine`.

#include <cstdio>

#include "platform/clock.hpp"
#include "tests/support/user.hpp"
#include "tests/support/watched_game.hpp"
#include "tests/support/windows_program.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t timed_clicks = 400;
constexpr auto idle_time = 30s;

double cpu_seconds_of(const Process& process) {
    double nanoseconds = 0;
    for (const auto& thread :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process.id()) + "/task"))
        nanoseconds += std::stod(contents_of(thread.path() / "schedstat"));
    return nanoseconds / 1e9;
}

/// The frame of the best move leaves the clicked cell, for another or with the end of the game.
double time_click(const WatchedGame& player, User& user, Point cell) {
    player.point_at(cell);
    steady_clock().sleep_for(100ms);
    const Time start = steady_clock().now();
    user.click();
    for (;; steady_clock().sleep_for(1ms)) {
        const std::set<Point> best = player.cells_marked(WatchedGame::best_colour);
        const Duration taken = steady_clock().now() - start;
        const bool followed = best.empty() ? !player.advice()["result"].is_null() : !best.contains(cell);
        if (followed || taken > 5s) return seconds_of(taken);
    }
}

void measure_watch(std::string_view kind) {
    const VirtualScreen screen;
    const auto compositor = kind == "compositor" ? screen.start_compositor() : nullptr;
    const RealMinesweeper game(screen, "winemine", "expert", {{"DIALOGS", "0"}});
    User user(screen);
    WatchedGame player(screen, game.window());
    const std::vector<std::string> command{"hint", "--watch", "--json"};
    player.watch = kind == "wine" ? start_beside(game, windows_program_path(), command)
                                  : screen.start_gridpilot(command);
    std::vector<double> times;
    while (player.shows_advice() && (times.size() < timed_clicks || !player.advice()["result"].is_null())) {
        if (player.advice()["result"].is_null()) {
            times.push_back(1000 * time_click(player, user, cell_from(player.advice()["best"])));
        } else {
            screen.xdotool({"key", "F2"});
            if (!eventually([&] { return player.advice()["result"].is_null(); })) break;
        }
    }
    if (times.size() < timed_clicks)
        throw std::runtime_error("The marks did not follow:\n" + player.watch->err());
    std::ranges::sort(times);
    std::printf("%zu clicks: median %.1f ms, 95th percentile %.1f ms, 99th %.1f ms, slowest %.1f ms\n",
                times.size(), times[times.size() / 2], times[times.size() * 95 / 100],
                times[times.size() * 99 / 100], times.back());

    steady_clock().sleep_for(1s);
    const double before = cpu_seconds_of(*player.watch);
    steady_clock().sleep_for(idle_time);
    std::printf("Idle, with the game's clock running: %.2f%% of a core\n",
                100 * (cpu_seconds_of(*player.watch) - before) / seconds_of(idle_time));
}

}  // namespace
}  // namespace gridpilot::testing

int main(int argc, char** argv) {
    gridpilot::testing::measure_watch(argc > 1 ? argv[1] : "plain");
}
