#pragma once

#include <optional>
#include <string>

#include "play/board_tracker.hpp"

namespace gridpilot {

struct PlayOptions {
    std::string strategy;  ///< Empty for the game's default.
    std::uint64_t seed = 1;
    SearchHints hints;     ///< For finding the board again.
    bool dry_run = false;  ///< The sink sends nothing, so no effect is to be waited for.
    Duration pace{};       ///< The least time between clicks.
    bool watched = false;  ///< The game was played by another, whose recording has no plans and no input.
    Json flags = Json::object();  ///< The game's own; see `GameFlag`.
};

/// What a player works with. All of it outlives the player.
struct PlayContext {
    Session& session;
    BoardTracker& tracker;
    BoardFeed& feed;
    const PlayOptions& options;
};

/// Plays one game after another.
class Player {
public:
    virtual ~Player() = default;

    /// Brings a game that is not over onto the screen; false if a dry run would have to restart it.
    virtual bool open_game() { return true; }

    /// Plays the game that the feed shows to its end. A stop, a time limit and a failure arrive as
    /// exceptions.
    virtual Outcome play() = 0;

    /// Of the last `play`, however it ended, but for its outcome. Nothing if it never had a game to play.
    [[nodiscard]] virtual std::optional<GameResult> result() const = 0;

    /// Closes the end dialogs of the game just played.
    virtual void close_dialogs(Outcome /*outcome*/) {}
};

}  // namespace gridpilot
