#pragma once

#include "games/minesweeper/plan.hpp"
#include "play/board_tracker.hpp"

namespace gridpilot::minesweeper {

/// Clicks cells, at the game's pace and only while the board is seen where the plan found it.
class Clicker {
public:
    Clicker(Session& session, BoardTracker& tracker, Duration pace);

    /// Stops early if the board moves or vanishes.
    Batch perform(const Plan& plan, const Seen& seen);

    [[nodiscard]] int clicks() const { return clicks_; }

private:
    /// `changes` are the cells that the click is for. False if the rest of the batch must be dropped.
    bool click(Point cell, Button button, const std::vector<Point>& changes, Batch& batch);
    [[nodiscard]] bool has_repainted();
    [[nodiscard]] bool board_stays(const Board& before);
    [[nodiscard]] bool title_stays();

    Session& session_;
    BoardTracker& tracker_;
    Duration pace_;
    Duration interval_{};
    std::optional<Time> last_click_;
    Time last_look_;
    std::string title_;
    Time title_checked_;
    int clicks_ = 0;
};

}  // namespace gridpilot::minesweeper
