#pragma once

#include "solver/minesweeper/smallest_set.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {

/// Tests whether some numbers decide a cell together with the mine count.
class MineCountClaim final : public ClaimTest {
public:
    /// `chances` are 0 and 1 for the cells that are taken as known.
    MineCountClaim(const Board& board, int mines, const Grid<std::optional<double>>& chances);

    void claim(Point cell, bool is_mine);
    [[nodiscard]] Point place_of(int clue) const { return clues_[clue].first; }
    [[nodiscard]] int mines_left() const { return mines_left_; }

    std::vector<int> enough() override;
    bool is_proved_by(std::span<const int> clues) override;
    std::vector<int> refuting_clues() override;
    [[nodiscard]] std::int64_t work() const override { return work_; }

private:
    Solver solver_;
    Board bare_;  ///< With no number, and with the claimed cell the other way.
    std::vector<std::pair<Point, Cell>> clues_;
    int mines_left_;
    std::optional<Point> claimed_;
    std::vector<int> tested_;
    std::int64_t work_ = 0;
};

}  // namespace gridpilot::minesweeper
