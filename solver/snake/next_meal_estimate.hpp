#pragma once

#include <vector>

#include "solver/snake/stretch.hpp"
#include "solver/snake/weights.hpp"

namespace gridpilot::snake {

/// Estimates how soon the meal after a planned one could be, wherever its food appears.
///
/// A meal needs a path, and it needs the tail to have left every site that the path joins. Its time is taken
/// to be the later of the two, as if the snake could always idle for as long as it likes. That is Dijkstra's
/// algorithm, here with a bucket for each move.
class NextMealEstimate {
public:
    /// In moves, as a mean over the cells that are free after `path`, which ends in a meal.
    float cost_after(const Stretch& stretch, const CellPath& path, const Weights& weights);

private:
    struct Label {
        int meal;     ///< The soonest move on which a meal here keeps the invariant.
        int arrival;  ///< The soonest move on which the head gets here by the same path.
    };
    /// The buckets are linked lists in one array.
    struct BucketEntry {
        int cell;
        int next;
    };

    void start_after(const Stretch& stretch, const CellPath& path);
    void reach_on_from(const Lanes& lanes, int cell, int meal);
    void label(int cell, Label found);
    [[nodiscard]] bool holds_body(int site) const { return last_rank_[site] >= tail_rank_; }
    [[nodiscard]] int clear_at(int site) const {
        return holds_body(site) ? last_rank_[site] - tail_rank_ + owed_ + 2 : 0;
    }

    // The position after the meal.
    std::vector<int> last_rank_;
    int tail_rank_ = 0;
    int owed_ = 0;
    int free_cells_ = 0;

    int horizon_ = 0;
    std::vector<Label> labels_;
    std::vector<int> buckets_;
    std::vector<BucketEntry> entries_;
};

}  // namespace gridpilot::snake
