#pragma once

#include <set>

#include "play/board_tracker.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {

/// Waits for a frame that can be acted on: every cell read, the last batch confirmed, nothing pressed or half
/// painted, and a mine layout that fits.
class StableBoardFeed final : public BoardFeed {
public:
    StableBoardFeed(Session& session, BoardTracker& tracker);

    /// Null if a dialog is in the way, or if the board is hidden after a batch that may have ended the game.
    /// Throws a `no_board` error if the board stays unread, and a `platform` error if batch after batch has
    /// no effect.
    const Seen* next(const Batch& batch) override;

    /// The same, with the frame left in the tracker and not logged.
    bool wait_until_stable(const Batch& batch);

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

    void resolve_unread(std::span<const Point> clicked);
    [[nodiscard]] Duration still_for(const Wait& wait) const;
    [[nodiscard]] bool is_settled(Wait& wait);
    [[nodiscard]] Duration time_to_trust(const Batch& batch);
    [[nodiscard]] std::ptrdiff_t unanswered_cells(const Batch& batch) const;
    [[nodiscard]] bool is_confirmed(const Wait& wait);
    [[nodiscard]] bool dialog_interrupts(const Wait& wait) const;
    [[nodiscard]] bool end_hides_board(const Wait& wait) const;
    void park_once(Wait& wait);
    void recover_board(Wait& wait);

    Session& session_;
    BoardTracker& tracker_;
    Duration settle_;
    Solver layouts_{{}};
    std::set<Point> real_zeros_;  ///< They look unfinished, because of the user's marks, but have stayed.
    int ignored_batches_ = 0;
};

/// Whether a recorded frame is one that this feed could have handed on.
bool is_stable_when_recorded(BoardTracker& tracker, const Batch& batch);

}  // namespace gridpilot::minesweeper
