#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace gridpilot::minesweeper {

/// Tries sets of clues, which are numbered from 0, as proofs of one claim.
class ClaimTest {
public:
    virtual ~ClaimTest() = default;

    /// Some set that proves the claim.
    virtual std::vector<int> enough() = 0;
    /// False also if it is too much work to tell.
    virtual bool is_proved_by(std::span<const int> clues) = 0;
    /// After a failure: the other clues that refute its counterexample. Every proof has one of them.
    virtual std::vector<int> refuting_clues() = 0;
    /// So far, in cells looked at.
    [[nodiscard]] virtual std::int64_t work() const = 0;
};

struct SetLimits {
    std::int64_t trimming_work = 0;  ///< For taking out spare clues.
    std::int64_t search_work = 0;    ///< For finding a smaller set after that.
};

struct ClueSet {
    std::vector<int> clues;    ///< Ascending.
    bool is_smallest = false;  ///< The search came to its end.
    std::int64_t work = 0;
};

/// The fewest clues that prove the claim.
ClueSet smallest_set(ClaimTest& test, const SetLimits& limits);

}  // namespace gridpilot::minesweeper
