#pragma once

#include <map>
#include <mutex>

#include "cli/terminal.hpp"
#include "platform/watchdog.hpp"
#include "play/game_result.hpp"
#include "profiles/profile.hpp"

namespace gridpilot::cli {

/// Prints a line for each game and then a summary, as text or JSON, with progress between them.
class PlayReport {
public:
    PlayReport(bool json, std::optional<int> games_wanted) : json_(json), games_wanted_(games_wanted) {}

    void add(const Profile& profile, const GameResult& result);

    /// Once.
    void print_summary();
    /// For a run that is ending for a reason of its own, which a failed write must not hide.
    void try_summary();

    [[nodiscard]] int won() { return counts_[Outcome::won]; }
    [[nodiscard]] int games() { return won() + counts_[Outcome::lost] + counts_[Outcome::stopped]; }

private:
    bool json_;
    std::optional<int> games_wanted_;
    Progress progress_;
    std::map<Outcome, int> counts_;
    double seconds_ = 0;
    std::optional<double> best_seconds_;
    bool summarised_ = false;
    std::mutex mutex_;  ///< For the hook, which runs on another thread.
    ExitHook on_forced_exit_{[this] { try_summary(); }};
};

}  // namespace gridpilot::cli
