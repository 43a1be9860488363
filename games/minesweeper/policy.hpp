#pragma once

#include "games/minesweeper/chord_check.hpp"
#include "games/minesweeper/referee.hpp"
#include "play/player.hpp"
#include "solver/minesweeper/clicks/click_planner.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {

/// An outcome, or else a plan.
struct Choice {
    std::optional<Outcome> outcome;
    Plan plan;
};

/// The decisions of one game: keeps its mine count, and turns each board into a plan or an outcome. It
/// depends on nothing but its options and the frames that it is shown.
class Policy {
public:
    Policy(const Profile& profile, const PlayOptions& options);

    /// Forgets the game, but not what it has shown of the rules.
    void start_game();

    /// Throws a `no_board` error if no mine layout fits.
    Choice decide(const Seen& seen);

    /// Call it with what was sent of each plan.
    void note_batch(const Batch& batch) {
        referee_.note_batch(batch);
        if (!batch.whole) chords_.forget_trial();
    }

    /// Of a game whose board is hidden, in part or whole.
    [[nodiscard]] Outcome outcome_when_hidden(const Board& board) const {
        return referee_.when_hidden(board, mines(), reads_mines_);
    }
    void note_dialog_closed(Outcome behind_it) { referee_.note_dialog_closed(behind_it); }
    /// Whether what still shows of such a board says that the game is over, one way or the other.
    [[nodiscard]] bool shows_end(const Board& board) const;

    [[nodiscard]] std::optional<int> mines() const { return solver_.settings().mines; }

private:
    [[nodiscard]] Choice move_for(const Board& board, const Decision& decision, bool tests_end = false);
    [[nodiscard]] Choice finish(const Board& board, const Decision& decision);
    [[nodiscard]] Choice adopt(const Board& board, Plan plan, Progress progress, bool certain = true);
    [[nodiscard]] bool count_is_assumed() const { return mines() && !stated_mines_ && !counter_was_read_; }
    void update_mine_count(const Seen& seen);
    void assume_mines(std::optional<int> mines);
    [[nodiscard]] Decision solve(const Board& board);

    MinesweeperRules rules_;
    bool reads_mines_;
    bool flags_asked_;
    std::optional<int> stated_mines_;
    ChordCheck chords_;

    // Of this game.
    ClickStyle style_;
    Solver solver_;
    Referee referee_;
    int counter_readings_left_ = 0;
    bool counter_was_read_ = false;
    cv::Mat last_counter_;     ///< Reading it takes as long as several clicks.
    bool flag_tried_ = false;  ///< On a board with nothing left to open.
};

}  // namespace gridpilot::minesweeper
