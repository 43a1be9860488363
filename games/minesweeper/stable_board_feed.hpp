#pragma once

#include <set>

#include "games/minesweeper/clicker.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {

/// Waits for a frame that can be acted on: every cell read, the last batch confirmed, nothing pressed or half
/// painted, and a mine layout that fits. One watcher serves one game.
class StableBoardFeed {
public:
    StableBoardFeed(const Stage& stage, Eyes& eyes, Clicker& clicker, const MinesweeperRules& rules);

    /// Returns true with such a frame in the eyes, or false if the game's end has hidden the board: behind a
    /// dialog, or in any way if `may_end` says that the batch may have ended it. Throws a `no_board` error if
    /// the board stays unread, and a `platform` error if batch after batch has no effect.
    [[nodiscard]] bool next_still_frame(const Batch& batch, bool may_end);

private:
    /// One call's progress.
    struct Wait {
        const Batch& batch;
        Time began;
        bool parked = false;
        std::optional<Time> unread_since;
        std::optional<Time> last_search;
        bool raised = false;
        bool warned = false;
    };

    [[nodiscard]] bool next_recorded_frame(const Batch& batch);
    [[nodiscard]] Duration still_for(const Wait& wait) const;
    [[nodiscard]] bool is_settled(Wait& wait);
    [[nodiscard]] Duration time_to_believe(const Batch& batch);
    [[nodiscard]] bool is_confirmed(const Wait& wait);
    [[nodiscard]] bool end_hides_board(const Wait& wait, bool may_end) const;
    void park_once(Wait& wait);
    void chase_board(Wait& wait);

    Stage stage_;
    Eyes* eyes_;
    Clicker* clicker_;
    Recovery recovery_;
    Duration settle_;
    Solver layouts_{{}};
    std::set<Point> real_zeros_;  ///< They look unfinished, because of the user's marks, but have stayed.
    int ignored_batches_ = 0;
};

}  // namespace gridpilot::minesweeper
