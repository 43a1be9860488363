#pragma once

#include "games/minesweeper/eyes.hpp"

namespace gridpilot::minesweeper {

/// What happens between games: the game's own dialogs, and the steps to a new board.
class Restarter {
public:
    Restarter(const Stage& stage, Eyes& eyes, const Controls& controls);

    /// Closes one dialog after another, each of which may take up to `lateness` to open.
    void close_dialogs(Duration lateness);

    /// Returns once a new board has replaced the finished one. Restart steps go only to a game that is seen.
    void replace(const Board& finished);

    /// Runs the steps that make a new board ready for its first click.
    void start();

private:
    [[nodiscard]] bool shows_new_board(const Board& finished);
    [[nodiscard]] bool deliver(const Steps& steps);

    /// Looks until the condition holds or the time is up, and says which.
    template <typename Condition>
    bool wait_until(Duration limit, Condition&& holds);

    Stage stage_;
    Eyes* eyes_;
    Controls controls_;
    Recovery recovery_;
};

}  // namespace gridpilot::minesweeper
