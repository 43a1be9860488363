#include "solver/snake/next_meal_estimate.hpp"

#include <cassert>

namespace gridpilot::snake {
namespace {

constexpr int no_entry = -1;
constexpr int settled = -1;
/// No meal takes more moves than there are free cells, and one that would need a long wait takes about this
/// share.
constexpr float longest_wait = 0.7F;
constexpr int long_wait_moves = 50;

}  // namespace

float NextMealEstimate::cost_after(const Stretch& stretch, const CellPath& path, const Weights& weights) {
    assert(!path.empty() && stretch.has_food[path.back()] != 0);
    start_after(stretch, path);
    if (free_cells_ <= 0) return 0;
    int unreached = free_cells_;
    std::int64_t total = 0;
    std::int64_t late = 0;
    for (int meal = 0; meal < horizon_ && unreached > 0; ++meal) {
        while (buckets_[meal] != no_entry && unreached > 0) {
            const int cell = entries_[buckets_[meal]].cell;
            buckets_[meal] = entries_[buckets_[meal]].next;
            if (labels_[cell].meal != meal) continue;
            // Where another food is waiting, the next meal comes no later than that one.
            if (!holds_body(cell)) unreached = stretch.has_food[cell] != 0 ? 0 : unreached - 1;
            reach_on_from(*stretch.lanes, cell, meal);
        }
        total += unreached;  // Each of these takes at least one move more.
        late += meal >= long_wait_moves ? unreached : 0;
    }
    return (weights.next_meal * static_cast<float>(total) + weights.long_wait * static_cast<float>(late) +
            weights.cut_off * 100 * static_cast<float>(unreached)) /
           static_cast<float>(free_cells_);
}

void NextMealEstimate::start_after(const Stretch& stretch, const CellPath& path) {
    const SearchState& state = *stretch.state;
    const int moves = static_cast<int>(path.size());
    last_rank_ = stretch.last_rank;
    for (int i = 0; i < moves; ++i) stretch.lanes->touch(path[i], state.length() + i, last_rank_);
    tail_rank_ = stretch.tail_rank_after_meal(moves);
    owed_ = std::max(0, state.owed() - (moves - 1)) + std::max(0, state.rules().growth - 1);
    free_cells_ = state.terrain().open_count() - (state.length() + moves - tail_rank_);

    const Size size = state.terrain().size();
    horizon_ =
        std::max(size.width + size.height, static_cast<int>(longest_wait * static_cast<float>(free_cells_)));
    labels_.assign(stretch.lanes->cell_count(), {horizon_, 0});
    buckets_.assign(horizon_, no_entry);
    entries_.clear();
    label(path.back(), {0, 0});
}

void NextMealEstimate::reach_on_from(const Lanes& lanes, int cell, int meal) {
    labels_[cell].meal = settled;
    const Lanes::Lane& lane = lanes[cell];
    for (int i = 0; i < lane.exit_count(); ++i) {
        const Lanes::Exit& exit = lane.exits[i];
        if (labels_[exit.to].meal == settled) continue;
        // The exit that the body did not take from the partner joins nothing new.
        const bool decided = lane.partner == no_cell || (holds_body(lane.partner) &&
                                                         last_rank_[exit.to] != last_rank_[lane.partner] + 1);
        const int arrival = std::max(labels_[cell].arrival + 1, clear_at(exit.to));
        label(exit.to, {std::max({meal, arrival, decided ? 0 : clear_at(exit.joins)}), arrival});
    }
}

void NextMealEstimate::label(int cell, Label found) {
    Label& known = labels_[cell];
    if (found.meal == known.meal) known.arrival = std::min(known.arrival, found.arrival);
    if (found.meal >= known.meal) return;
    known = found;
    entries_.push_back({cell, buckets_[found.meal]});
    buckets_[found.meal] = static_cast<int>(entries_.size()) - 1;
}

}  // namespace gridpilot::snake
