#pragma once

#include <span>
#include <vector>

#include "solver/minesweeper/fifty_fifties.hpp"

namespace gridpilot::minesweeper {

struct ScoredCell {
    CellIndex cell = 0;
    double score = 0;
};

/// Leaves the `count` highest scores, in order.
void keep_best(std::vector<ScoredCell>& candidates, int count);

/// Picks the few guesses that are worth a search, from what is quick to see: a cell's safety, its chance of
/// proving others safe, and the 50/50s that it would rule out.
class CandidateFinder {
public:
    /// Scans the interior once for a search and all of its branches.
    void scan_interior(const KnownBoard& known, const LayoutCount& counts);

    [[nodiscard]] std::span<const PotentialFiftyFifty> watched_fifty_fifties() const { return watched_; }

    /// At most `count` of them, the most promising first.
    void find(const KnownBoard& known, const LayoutCount& counts, int count,
              std::vector<ScoredCell>& candidates);

private:
    void consider(const KnownBoard& known, const LayoutCount& counts, CellIndex cell,
                  std::vector<ScoredCell>& candidates);
    void consider_interior(const KnownBoard& known, const LayoutCount& counts,
                           std::vector<ScoredCell>& candidates);

    std::vector<PotentialFiftyFifty> watched_;
    std::vector<PotentialFiftyFifty> fifty_fifties_;
    std::vector<CellIndex>
        remote_cells_;           ///< Interior cells away from the frontier, fewest covered neighbours first.
    std::vector<double> bonus_;  ///< By cell: the chance of the 50/50s that it takes part in.
    std::vector<std::uint64_t> seen_;  ///< By cell: the last round that considered it.
    std::uint64_t round_ = 0;
    double least_safety_ = 0;
};

}  // namespace gridpilot::minesweeper
