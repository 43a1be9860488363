#pragma once

#include <variant>

#include "games/minesweeper/click_planner.hpp"
#include "play/player.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {

/// The thinking of one game: keeps its mine count, and turns each board into a plan or an outcome. It depends
/// on nothing but its options and the frames that it is shown.
class Policy {
public:
    /// Throws a `bad_input` error for a strategy that Minesweeper does not have.
    Policy(const MinesweeperRules& rules, const PlayOptions& options);

    /// Throws a `no_board` error if no mine layout fits.
    std::variant<Plan, Outcome> consider(const cv::Mat& pixels, const Detection& detection,
                                         const Board& board);

    [[nodiscard]] std::optional<int> mines() const { return solver_.settings().mines; }

    /// Whether the last plan opens the last safe cells.
    [[nodiscard]] bool is_last_plan() const { return is_last_plan_; }

private:
    void update_mine_count(const cv::Mat& pixels, const Detection& detection, const Board& board);
    void assume_mines(std::optional<int> mines);
    [[nodiscard]] Decision decide(const Board& board);
    [[nodiscard]] Outcome outcome_with_mines_shown(const Board& board);
    [[nodiscard]] bool seems_won(const Board& board, const Decision& decision, bool ignored) const;

    MinesweeperRules rules_;
    std::optional<int> stated_mines_;
    ClickStyle style_;
    Solver solver_;
    Board last_board_;
    int counter_readings_left_ = 2;
    bool counter_was_read_ = false;
    bool is_last_plan_ = false;
};

}  // namespace gridpilot::minesweeper
