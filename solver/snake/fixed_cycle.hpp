#pragma once

#include "solver/snake/course.hpp"

namespace gridpilot::snake {

/// A snake on, or about to get onto, one of a course's fixed cycles. The scene and course must outlive it.
class CycleFollower {
public:
    /// Picks a direction in which the head can go round without meeting the body; nothing if there is none.
    static std::optional<CycleFollower> start(const Scene& scene, const Course& course);

    /// Whether the body lies in the cycle's order. If not, it will after one body length of following.
    [[nodiscard]] bool in_order() const { return in_order_; }

    [[nodiscard]] int next_cell() const { return cycle_->next(twins_.place_of(scene_->head())); }

    /// To the next food, or once round if there is none on the cycle.
    [[nodiscard]] Path follow() const;

    /// The same, skipping ahead where that passes neither the food nor the tail and leaves room to grow.
    /// The body must be in order.
    [[nodiscard]] Path follow_with_shortcuts() const;

private:
    CycleFollower(const Scene& scene, const Cycle& cycle, const Twins& twins);

    [[nodiscard]] int distance(int from, int to) const;
    [[nodiscard]] int distance_to_food() const;
    [[nodiscard]] bool way_is_clear() const;
    [[nodiscard]] int longest_safe_skip(const Scene& now) const;

    const Scene* scene_;
    const Cycle* cycle_;
    Twins twins_;
    bool in_order_ = false;
    bool unbroken_ = false;  ///< In order, with no cell skipped.
};

}  // namespace gridpilot::snake
