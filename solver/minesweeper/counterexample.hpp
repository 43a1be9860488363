#pragma once

#include "solver/minesweeper/component.hpp"
#include "solver/minesweeper/smallest_set.hpp"

namespace gridpilot::minesweeper {

/// Tests whether some numbers alone decide a cell, by looking for a layout that fits them and has the cell
/// the other way. It starts from a layout that fits the whole board, changes the cell, and mends only what
/// that breaks, so a test costs the same on a board of any size.
class CounterexampleSearch final : public ClaimTest {
public:
    /// `chances` are 0 and 1 where the numbers alone make them so.
    CounterexampleSearch(const Board& board, Sides open_edges, const Grid<std::optional<double>>& chances);

    /// Claims that a proved cell is as `chances` had it.
    void claim(Point cell) { claimed_ = known_.index_of(cell); }
    [[nodiscard]] Point place_of(int clue) const { return known_.point_of(clues_[clue].cell); }

    std::vector<int> enough() override;
    bool is_proved_by(std::span<const int> clues) override;
    std::vector<int> refuting_clues() override { return refuting_; }
    [[nodiscard]] std::int64_t work() const override { return work_; }

private:
    struct Clue {
        CellIndex cell = 0;
        SmallList cells;
        int excess = 0;       ///< The mines round it, less its number.
        bool active = false;  ///< The layout must fit it.
    };
    struct CoveredCell {
        SmallList clues;
        bool mined = false;
        bool fixed = false;  ///< The search may not change it.
    };

    void fit_every_clue(const Grid<std::optional<double>>& chances);
    void flip(CellIndex cell);
    void change(CellIndex cell);
    void undo_change();
    bool mend();
    [[nodiscard]] bool can_mend(const Clue& clue, CellIndex cell) const;
    [[nodiscard]] const Clue* tightest_broken_clue();
    [[nodiscard]] bool are_alike(CellIndex a, CellIndex b) const;

    KnownBoard known_;
    std::vector<Clue> clues_;
    std::vector<CoveredCell> cells_;
    CellIndex claimed_ = 0;
    std::vector<CellIndex> changed_;
    std::vector<int> suspects_;  ///< The clues that may be broken.
    std::vector<int> refuting_;
    std::int64_t work_ = 0;
    std::int64_t work_limit_ = 0;
};

}  // namespace gridpilot::minesweeper
