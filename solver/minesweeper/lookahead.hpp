#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "solver/minesweeper/candidates.hpp"
#include "solver/minesweeper/win_model.hpp"

namespace gridpilot::minesweeper {

struct LookaheadLimits {
    int candidates = 0;  ///< How many guesses are valued at depth 0.
    int finalists = 0;   ///< How many of them are then searched further.
    int depth = 0;       ///< By how many more clicks.
    int replies = 0;     ///< How many guesses are tried at each of those clicks.
    std::int64_t work = 0;
};

/// Values a guess by every number that it could show: the chance of that number, times the chance of winning
/// the position that follows. That position is counted exactly, and then either estimated or searched in its
/// turn.
class Lookahead {
public:
    explicit Lookahead(const WinModel& model) : model_(&model) {}

    /// The guesses, best first, scored by their chance of winning. The board is left as it was.
    const std::vector<ScoredCell>& rank(KnownBoard& known, const LayoutCount& counts,
                                        const LookaheadLimits& limits);

    /// The chance of winning for each of these guesses, all from one depth.
    std::vector<double> compare(KnownBoard& known, const LayoutCount& counts,
                                std::span<const CellIndex> cells, const LookaheadLimits& limits);

private:
    /// The scratch memory of one click of the search.
    struct Ply {
        LayoutCount counts;
        std::vector<ScoredCell> candidates;
    };

    Ply& ply_at(int depth);
    double value_of_click(const LayoutCount& before, CellIndex cell, int depth, double to_beat);
    double value_of_position(int depth);
    void search_finalists(const LayoutCount& counts, int depth);

    const WinModel* model_;
    KnownBoard* known_ = nullptr;
    LookaheadLimits limits_;
    std::int64_t work_ = 0;
    CandidateFinder finder_;
    std::deque<Ply> plies_;  ///< By the depth that is left.
    std::vector<PotentialFiftyFifty> fifty_fifties_;
    std::vector<ScoredCell> ranking_;
};

}  // namespace gridpilot::minesweeper
