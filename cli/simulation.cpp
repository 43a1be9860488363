#include "cli/simulation.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "board/text.hpp"
#include "cli/terminal.hpp"
#include "platform/clock.hpp"

namespace gridpilot::cli {
namespace {

constexpr int most_simulated_games = 1'000'000'000;
constexpr int most_simulation_threads = 256;

}  // namespace

void SimulationFlags::declare(Command& command, int default_games) {
    command.number("--games", games, 1, most_simulated_games,
                   fmt::format("How many games to play (default {})", default_games));
    command.seed("--seed", seed, "Picks the games; the same seed gives the same result (default 1)");
    command.number("--threads", threads, 1, most_simulation_threads,
                   "How many games to play at once (default: one per core)");
    command.flag("--json", json, "Print the result as JSON");
}

BatchPlan SimulationFlags::plan(int default_games) const {
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const int count = games.value_or(default_games);
    return {.games = count, .seed = seed.value_or(1), .threads = std::min(threads.value_or(cores), count)};
}

Simulation timed(const BatchPlan& plan, const std::function<Tally()>& play) {
    const Time start = steady_clock().now();
    const double cpu_at_start = cpu_seconds_used();
    return {.plan = plan,
            .tally = play(),
            .seconds = seconds_of(steady_clock().now() - start),
            .cpu_ms_per_game = 1000 * (cpu_seconds_used() - cpu_at_start) / plan.games};
}

Simulation simulate(const BatchPlan& plan, const std::function<GamePlayer()>& make_player) {
    Progress progress;
    const auto show = [&](const Tally& so_far) {
        progress.show(so_far.games, plan.games, fmt::format("games, {:.2f}% won", 100 * so_far.win_rate()));
    };
    return timed(plan, [&] { return play_batch(plan, make_player, show); });
}

nlohmann::ordered_json json_of(const Simulation& simulation) {
    const Tally& tally = simulation.tally;
    const Interval interval = tally.win_rate_ci95();
    return {{"games", tally.games},
            {"won", tally.won},
            {"win_rate", tally.win_rate()},
            {"ci95", {interval.low, interval.high}},
            {"mean_steps", tally.mean_steps()},
            {"cpu_ms_per_game", simulation.cpu_ms_per_game},
            {"seconds", simulation.seconds},
            {"seed", simulation.plan.seed},
            {"threads", simulation.plan.threads},
            {"signature", fmt::format("{:016x}", tally.signature)}};
}

std::string wins_line(const Simulation& simulation) {
    const Tally& tally = simulation.tally;
    const Interval interval = tally.win_rate_ci95();
    return fmt::format("Won {} of {}: {:.2f}% (95% interval {:.2f}% to {:.2f}%).\n", tally.won,
                       counted(tally.games, "game"), 100 * tally.win_rate(), 100 * interval.low,
                       100 * interval.high);
}

std::string cost_line(const Simulation& simulation) {
    return fmt::format("Took {:.1f} s on {}, {:.3f} ms of CPU a game; seed {}.\n", simulation.seconds,
                       counted(simulation.plan.threads, "thread"), simulation.cpu_ms_per_game,
                       simulation.plan.seed);
}

}  // namespace gridpilot::cli
