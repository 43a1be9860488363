#pragma once

#include "play/live_window.hpp"
#include "play/series.hpp"

namespace gridpilot {

using GameReporter = std::function<void(const Profile&, const GameResult&)>;
/// Plays a series with a profile, as `play` does.
using SeriesPlayer = std::function<void(const Detection&, const Goal&, const GameReporter&)>;

struct LearningSeries {
    const Backend& backend;
    WindowInfo window;
    bool was_chosen = false;  ///< By the user.
    LiveWindow& live;
    PlayOptions options;
    Goal goal;
    std::optional<Time> deadline;
    bool counts_trial_win = true;    ///< The win that ends the learning is one of the series.
    const Profile* named = nullptr;  ///< The profile to add to, if the user has named one.
    SeriesPlayer play;
    GameReporter report;
};

/// Plays up to the goal. It learns the game first if there is no detection, and again whenever the profile
/// stops explaining the screen.
void learn_and_play(const LearningSeries& series, std::optional<Detection> detection);

}  // namespace gridpilot
