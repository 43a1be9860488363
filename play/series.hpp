#pragma once

#include <functional>

#include "play/player.hpp"

namespace gridpilot {

/// How long to go on. With neither a number of games nor `until_win`, one game is played.
struct Goal {
    std::optional<int> games;
    bool until_win = false;
    bool ends_at_doubt = false;  ///< Of the profile, so that the caller can mend it.
};

/// Plays game after game until the goal is reached or the session's time is up, and reports each as it ends.
/// A game that an error or the user cuts short is reported as stopped before the error goes on.
void play_series(Session& session, const Detection& detection, const PlayOptions& options, const Goal& goal,
                 const std::function<void(const GameResult&)>& report);

}  // namespace gridpilot
