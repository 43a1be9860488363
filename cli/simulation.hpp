#pragma once

#include <nlohmann/json_fwd.hpp>

#include "cli/command.hpp"
#include "solver/batch.hpp"

// What both forms of `simulate` share.
namespace gridpilot::cli {

struct SimulationFlags {
    std::optional<int> games;
    std::optional<std::uint64_t> seed;
    std::optional<int> threads;
    bool json = false;

    void declare(Command& command, int default_games);
    [[nodiscard]] BatchPlan plan(int default_games) const;
};

struct Simulation {
    BatchPlan plan;
    Tally tally;
    double seconds = 0;
    double cpu_ms_per_game = 0;
};

/// Times `play`, which plays the games of the plan.
Simulation timed(const BatchPlan& plan, const std::function<Tally()>& play);

/// Plays the batch, with progress on stderr.
Simulation simulate(const BatchPlan& plan, const std::function<GamePlayer()>& make_player);

/// The fields that every simulation reports; each game adds its own.
nlohmann::ordered_json json_of(const Simulation& simulation);

/// "Won 411 of 1000 games: 41.10% (95% interval 38.09% to 44.18%).", with a line feed.
std::string wins_line(const Simulation& simulation);

/// The time taken, the threads and the seed, with a line feed.
std::string cost_line(const Simulation& simulation);

}  // namespace gridpilot::cli
