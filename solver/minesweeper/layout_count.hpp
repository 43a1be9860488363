#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "solver/minesweeper/mine_sharing.hpp"

namespace gridpilot::minesweeper {

/// The count of all the layouts that fit a board, and with it each cell's risk of being a mine.
class LayoutCount {
public:
    /// Counts a board after its `settle`. False if no layout fits.
    bool count(const KnownBoard& known);

    /// Prepares to count the board of `before` with one more cell supposed open. Only the components beside
    /// that cell are counted again; the others stay those of `before`. False if that is too much work.
    bool branch(const LayoutCount& before, const KnownBoard& known, CellIndex opened);
    /// Counts for the number now supposed. False if no layout fits, or if that is too much work.
    bool recount(const KnownBoard& known);

    /// Whether every clue was used, which a work budget may prevent.
    [[nodiscard]] bool complete() const { return complete_; }
    [[nodiscard]] bool exact() const { return complete_ && sharing_.exact(); }
    [[nodiscard]] BigCount layouts() const { return sharing_.total(); }
    /// What the last count took; see `Sweep::work`.
    [[nodiscard]] std::int64_t work() const { return work_; }

    /// For any cell. Nothing can be learnt from outside the board, so that counts as 1, like a mine.
    [[nodiscard]] double risk(CellIndex cell) const { return risks_[kinds_[cell]]; }
    [[nodiscard]] bool is_undecided(CellIndex cell) const { return risk(cell) * (1 - risk(cell)) > 0; }

    /// Of the interior, or of a frontier cell that is not sure to be safe.
    [[nodiscard]] double least_risk() const;

    [[nodiscard]] bool is_interior(CellIndex cell) const { return kinds_[cell] == interior_kind; }
    [[nodiscard]] int interior_cells() const { return interior_cells_; }
    [[nodiscard]] double interior_risk() const { return sharing_.interior_risk(); }

    /// The *frontier*: the covered cells that touch a clue.
    [[nodiscard]] std::span<const GroupOdds> groups() const { return groups_; }
    [[nodiscard]] std::span<const Sweep* const> sweeps() const { return sweeps_; }

    /// Null off the frontier.
    [[nodiscard]] const Sweep* sweep_of(CellIndex cell) const { return sweep_of_[cell]; }

private:
    // The kinds of cell. Each group is one more.
    static constexpr int clear_kind = 0;
    static constexpr int mine_kind = 1;
    static constexpr int interior_kind = 2;

    Sweep& spare_sweep(std::size_t index);
    void count_component(const KnownBoard& known, CellIndex clue);
    void claim_cells(const Sweep& sweep);
    bool weigh(const KnownBoard& known);

    ComponentFinder finder_;
    MineSharing sharing_;
    std::deque<Sweep> own_sweeps_;  ///< Kept for their memory; a deque never moves them.
    std::vector<const Sweep*> sweeps_;
    std::vector<const Sweep*> sweep_of_;  ///< By cell.
    std::vector<int> kinds_;              ///< By cell.
    std::vector<double> risks_;           ///< By kind.
    std::vector<GroupOdds> groups_;
    std::vector<double> scratch_;
    std::vector<CellIndex> seeds_;
    int interior_cells_ = 0;
    int most_clues_ = 0;
    bool complete_ = true;
    std::int64_t work_ = 0;
};

/// Each cell's risk. Where a count left clues out, the risks beside them are nudged to agree with them.
std::vector<double> estimate_risks(const KnownBoard& known, const LayoutCount& counts);

}  // namespace gridpilot::minesweeper
