#include "solver/snake/outlook.hpp"

namespace gridpilot::snake {

template <typename Reach>
void Outlook::spread(const Lanes& lanes, int head, int tail_rank, int owed, int horizon, Reach&& reach) {
    constexpr int none = -1;
    constexpr int settled = -1;
    const auto clear_at = [&](int site) {
        return last_rank_[site] < tail_rank ? 0 : last_rank_[site] - tail_rank + owed + 2;
    };
    labels_.assign(lanes.cell_count(), {out_of_reach, 0});
    buckets_.assign(horizon + 1, none);
    entries_.assign(1, {head, none});
    labels_[head] = {0, 0};
    buckets_[0] = 0;
    for (int meal = 0; meal <= horizon; ++meal) {
        while (buckets_[meal] != none) {
            const int cell = entries_[buckets_[meal]].cell;
            buckets_[meal] = entries_[buckets_[meal]].next;
            if (labels_[cell].meal != meal) continue;
            if (!reach(cell, meal)) return;
            labels_[cell].meal = settled;
            const Lanes::Lane& lane = lanes[cell];
            for (int i = 0; i < lane.exit_count(); ++i) {
                const Lanes::Exit& exit = lane.exits[i];
                Label& known = labels_[exit.to];
                if (known.meal == settled) continue;
                const int arrival = std::max(labels_[cell].arrival + 1, clear_at(exit.to));
                const bool decided =
                    lane.partner == no_cell || (last_rank_[lane.partner] >= tail_rank &&
                                                last_rank_[exit.to] != last_rank_[lane.partner] + 1);
                const int time = std::max({meal, arrival, decided ? 0 : clear_at(exit.joins)});
                if (time == known.meal) known.arrival = std::min(known.arrival, arrival);
                if (time >= known.meal || time > horizon) continue;
                known = {time, arrival};
                entries_.push_back({exit.to, buckets_[time]});
                buckets_[time] = static_cast<int>(entries_.size()) - 1;
            }
        }
    }
}

int Outlook::soonest_meal(const Stretch& stretch) {
    int soonest = out_of_reach;
    last_rank_ = stretch.last_rank;
    spread(*stretch.lanes, stretch.head, 0, stretch.scene->owed(), stretch.lanes->cell_count(),
           [&](int cell, int meal) {
               if (meal > 0 && stretch.has_food[cell] != 0) soonest = meal;
               return soonest == out_of_reach;
           });
    return soonest;
}

float Outlook::moves_to_next_meal(const Stretch& stretch, const Path& path, const Weights& weights) {
    const Scene& scene = *stretch.scene;
    const Lanes& lanes = *stretch.lanes;
    last_rank_ = stretch.last_rank;
    int rank = scene.length();
    for (const int cell : path)
        last_rank_[cell] = last_rank_[lanes[cell].block] = last_rank_[lanes[cell].junction] = rank++;
    const int moves = static_cast<int>(path.size());
    const int tail_rank = stretch.tail_rank_after_meal(moves);
    const int owed = std::max(0, scene.owed() - (moves - 1)) + std::max(0, scene.rules().growth - 1);
    const int free_cells = scene.terrain().open_count() - (rank - tail_rank);
    if (free_cells <= 0) return 0;

    const int side = scene.terrain().size().width + scene.terrain().size().height;
    const int horizon = std::max(side, static_cast<int>(weights.wait_cap * static_cast<float>(free_cells)));
    int unreached = free_cells;
    std::int64_t total = 0;
    spread(lanes, path.back(), tail_rank, owed, horizon, [&](int cell, int meal) {
        if (last_rank_[cell] >= tail_rank) return true;
        if (stretch.has_food[cell] != 0 && cell != path.back()) {
            total += std::int64_t{unreached} * meal;
            unreached = 0;
            return false;
        }
        total += meal;
        return --unreached > 0;
    });
    total += std::int64_t{unreached} * horizon;
    return static_cast<float>(total) / static_cast<float>(free_cells);
}

}  // namespace gridpilot::snake
