#pragma once

#include "games/minesweeper/click_planner.hpp"
#include "play/player.hpp"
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

    /// Throws a `no_board` error if no mine layout fits.
    Choice decide(const Seen& seen);

    /// Of a game whose end hid the board after the last plan.
    [[nodiscard]] Outcome unseen_outcome() const {
        return guessed_ && !is_last_plan_ ? Outcome::lost : Outcome::won;
    }

    [[nodiscard]] std::optional<int> mines() const { return solver_.settings().mines; }

private:
    [[nodiscard]] Plan plan_for(const Board& board, const Decision& decision, bool ignored);
    void update_mine_count(const Seen& seen);
    void assume_mines(std::optional<int> mines);
    [[nodiscard]] Decision solve(const Board& board);
    [[nodiscard]] Outcome outcome_with_mines_shown(const Board& board);
    [[nodiscard]] bool seems_won(const Board& board, const Decision& decision, bool ignored) const;

    MinesweeperRules rules_;
    bool reads_mines_;
    std::optional<int> stated_mines_;
    ClickStyle style_;
    Solver solver_;
    Board last_board_;
    int counter_readings_left_ = 2;
    bool counter_was_read_ = false;
    bool is_last_plan_ = false;  ///< It opens the last safe cells.
    bool guessed_ = false;
};

}  // namespace gridpilot::minesweeper
