#pragma once

#include "games/minesweeper/eyes.hpp"

namespace gridpilot::minesweeper {

/// Clicks that were sent and have yet to be confirmed on screen.
struct Batch {
    Board before;
    std::vector<Point> expected;  ///< The cells that they must change.
    bool whole = false;           ///< Whether all of the plan was sent.
};

/// A pixel off the grid but inside the window, if there is one.
std::optional<Point> parking_place(const Geometry& geometry, Size window);

/// Clicks cells, at the game's pace and only while the board is seen where the plan found it.
class Clicker {
public:
    Clicker(const Stage& stage, Eyes& eyes, const MinesweeperRules& rules, Duration pace);

    /// Plays a plan for the board that the eyes show, and counts its clicks. Stops early if the board moves
    /// or vanishes; waits, within a bound, for a game that is covered or unfocused.
    Batch perform(const Plan& plan, int& clicks);

    /// Moves the pointer off the grid, but not out of the window: some games pause when it leaves.
    void park();

private:
    /// `changes` are the cells that the click is for. False if the rest of the batch must be dropped.
    bool click(Point cell, Button button, const std::vector<Point>& changes, Batch& batch, int& clicks);
    [[nodiscard]] bool board_stays(const Board& before);
    [[nodiscard]] bool title_stays();

    Stage stage_;
    Eyes* eyes_;
    Recovery recovery_;
    std::optional<Button> chord_;
    Duration interval_;
    std::optional<Time> last_click_;
    std::string title_;
    Time title_checked_;
};

}  // namespace gridpilot::minesweeper
