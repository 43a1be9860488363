#pragma once

#include "solver/snake/cycle_set.hpp"

namespace gridpilot::snake {

/// A snake on, or about to get onto, a fixed cycle. The state and the cycle set must outlive it.
class CycleFollower {
public:
    /// Picks a direction in which the head can go round without meeting the body; nothing if there is none.
    static std::optional<CycleFollower> start(const SearchState& state, const CycleSet& cycle_set);

    /// Whether the body lies in the cycle's order. If not, it will after one body length of following.
    [[nodiscard]] bool in_order() const { return in_order_; }

    [[nodiscard]] int next_cell() const { return cycle_->next(alternates_.place_of(state_->head())); }

    /// To the next food, or once round if there is none on the cycle.
    [[nodiscard]] CellPath follow() const;

    /// The same, skipping ahead where that passes neither the food nor the tail and leaves room to grow.
    /// The body must be in order.
    [[nodiscard]] CellPath follow_with_shortcuts() const;

private:
    CycleFollower(const SearchState& state, const Cycle& cycle, const AlternateCells& alternates);

    [[nodiscard]] int distance(int from, int to) const;
    [[nodiscard]] int distance_to_food() const;
    [[nodiscard]] bool way_is_clear() const;
    [[nodiscard]] int longest_safe_skip(const SearchState& now) const;

    const SearchState* state_;
    const Cycle* cycle_;
    AlternateCells alternates_;
    bool in_order_ = false;
    bool unbroken_ = false;  ///< In order, with no cell skipped.
};

}  // namespace gridpilot::snake
