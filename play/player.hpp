#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "games/minesweeper/vision/detector.hpp"
#include "play/game_result.hpp"
#include "play/stage.hpp"

namespace gridpilot {

struct PlayOptions {
    std::string strategy = "best";
    std::uint64_t seed = 1;
    SearchHints hints;     ///< For finding the board again.
    bool dry_run = false;  ///< The sink sends nothing, so no effect is to be waited for.

    // Minesweeper.
    std::optional<int> mines;
    std::optional<int> effort;
    bool flag_mines = false;
    Duration pace{};  ///< The least time between clicks.
};

/// Plays one game after another on a stage.
class Player {
public:
    virtual ~Player() = default;

    /// Plays the game on screen to its end, after restarting it if it is already over. Leaves the last board
    /// showing. Keeps `result` up to date as it goes, because a stop, a time limit and a failure all arrive
    /// as exceptions, mostly from the sink. The caller tells the log that the game ended.
    virtual void play(GameResult& result) = 0;

    /// Closes the end dialogs of the game just played.
    virtual void close_dialogs() {}
};

/// The player for the detection's game. The stage's parts and the profile must outlive it. Throws a
/// `bad_input` error if the options do not suit that game.
std::unique_ptr<Player> make_player(const Stage& stage, const Detection& detection,
                                    const PlayOptions& options);

}  // namespace gridpilot
