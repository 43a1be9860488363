#pragma once

#include <vector>

#include "solver/snake/stretch.hpp"
#include "solver/snake/weights.hpp"

namespace gridpilot::snake {

/// Estimates, for all cells at once, how soon a meal there could be.
///
/// A meal needs a path, and it needs the tail to have left every site that the path joins. So its time is the
/// larger of the two, as if the snake could always idle for as long as it likes. This is Dijkstra's algorithm
/// with a bucket for each move.
class Outlook {
public:
    /// `out_of_reach` if no food is on the lanes.
    int soonest_meal(const Stretch& stretch);

    /// The moves that the meal after the one at the end of `path` is expected to take.
    float moves_to_next_meal(const Stretch& stretch, const Path& path, const Weights& weights);

private:
    struct Label {
        int meal;     ///< The soonest move on which a meal here keeps the invariant.
        int arrival;  ///< The soonest move on which the head gets here by the same path.
    };

    /// Calls `reach(cell, meal)` in order of time until it returns false.
    template <typename Reach>
    void spread(const Lanes& lanes, int head, int tail_rank, int owed, int horizon, Reach&& reach);

    std::vector<int> last_rank_;
    std::vector<Label> labels_;
    struct Entry {
        int cell;
        int next;
    };
    std::vector<int> buckets_;
    std::vector<Entry> entries_;
};

}  // namespace gridpilot::snake
