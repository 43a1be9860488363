#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "solver/minesweeper/mine_sharing.hpp"

namespace gridpilot::minesweeper {

/// The count of all the layouts that fit a field, and with it each cell's risk of being a mine.
class Census {
public:
    /// Counts a settled field. False if no layout fits.
    bool take(const Field& field);

    /// Prepares to count the field of `before` with one more cell supposed open. Only the parts beside that
    /// cell are counted again; the others stay those of `before`. False if that is too much work.
    bool branch(const Census& before, const Field& field, Spot opened);
    /// Counts for the number now supposed. False if no layout fits, or if that is too much work.
    bool retake(const Field& field);

    /// Whether every clue was heeded.
    [[nodiscard]] bool complete() const { return complete_; }
    [[nodiscard]] bool exact() const { return complete_ && sharing_.exact(); }
    [[nodiscard]] BigCount layouts() const { return sharing_.total(); }
    /// What the last count took; see `Sweep::work`.
    [[nodiscard]] std::int64_t work() const { return work_; }

    /// For any spot. Nothing can be learnt from outside the board, so that counts as 1, like a mine.
    [[nodiscard]] double risk(Spot spot) const { return risks_[kinds_[spot]]; }
    [[nodiscard]] bool is_undecided(Spot spot) const { return risk(spot) * (1 - risk(spot)) > 0; }

    /// Of the interior, or of a frontier cell that is not sure to be safe.
    [[nodiscard]] double least_risk() const;

    [[nodiscard]] bool is_interior(Spot spot) const { return kinds_[spot] == interior_kind; }
    [[nodiscard]] int interior_cells() const { return interior_cells_; }
    [[nodiscard]] double interior_risk() const { return sharing_.interior_risk(); }

    /// The *frontier*: the covered cells that touch a clue.
    [[nodiscard]] std::span<const GroupOdds> groups() const { return groups_; }
    [[nodiscard]] std::span<const Sweep* const> sweeps() const { return sweeps_; }

    /// Null off the frontier.
    [[nodiscard]] const Sweep* sweep_of(Spot spot) const { return sweep_of_[spot]; }

private:
    // The kinds of spot. Each group is one more.
    static constexpr int clear_kind = 0;
    static constexpr int mine_kind = 1;
    static constexpr int interior_kind = 2;

    Sweep& spare_sweep(std::size_t index);
    void count_part(const Field& field, Spot clue);
    void claim_cells(const Sweep& sweep);
    bool weigh(const Field& field);

    PartFinder finder_;
    MineSharing sharing_;
    std::deque<Sweep> own_sweeps_;  ///< Kept for their memory; a deque never moves them.
    std::vector<const Sweep*> sweeps_;
    std::vector<const Sweep*> sweep_of_;  ///< By spot.
    std::vector<int> kinds_;              ///< By spot.
    std::vector<double> risks_;           ///< By kind.
    std::vector<GroupOdds> groups_;
    std::vector<double> scratch_;
    std::vector<Spot> seeds_;
    int interior_cells_ = 0;
    int most_clues_ = 0;
    bool complete_ = true;
    std::int64_t work_ = 0;
};

/// Each spot's risk. Where a census left clues out, the risks beside them are nudged to agree with them.
std::vector<double> estimate_risks(const Field& field, const Census& census);

}  // namespace gridpilot::minesweeper
