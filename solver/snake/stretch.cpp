#include "solver/snake/stretch.hpp"

namespace gridpilot::snake {
namespace {

/// Of the exits that the rule of the road allows, the one with the lowest score.
template <typename Score>
int best_exit(const Stretch& stretch, const std::vector<int>& last_rank, int cell, Score score) {
    const Lanes& lanes = *stretch.lanes;
    const auto touches = [&](int site) { return last_rank[site] != Stretch::untouched; };
    int best = no_cell;
    for (int i = 0; i < lanes[cell].exit_count(); ++i) {
        const Lanes::Exit& exit = lanes[cell].exits[i];
        if (!lanes.may_take(cell, exit, touches) || (cell == stretch.head && exit.to == stretch.behind))
            continue;
        if (best == no_cell || score(exit.to) < score(best)) best = exit.to;
    }
    return best;
}

}  // namespace

std::optional<Stretch> fit_stretch(const Scene& scene, const Lanes& lanes, const Lanes& against,
                                   const Twins& twins) {
    Stretch stretch{.scene = &scene,
                    .lanes = &lanes,
                    .head = twins.place_of(scene.head()),
                    .tail = twins.place_of(scene.tail()),
                    .behind = twins.place_of(scene.behind()),
                    .first_rank = scene.length() - 1,
                    .last_rank = std::vector<int>(lanes.site_count(), Stretch::untouched),
                    .free_at = std::vector<int>(lanes.cell_count()),
                    .has_food = std::vector<std::uint8_t>(lanes.cell_count())};
    if (!lanes.includes(stretch.head)) return std::nullopt;

    // A stretch is one backwards too, so drive from the head to the tail for as long as the rule allows.
    const auto touches = [&](int site) { return stretch.last_rank[site] != Stretch::untouched; };
    for (int cell = stretch.head;; --stretch.first_rank) {
        lanes.touch(cell, stretch.first_rank, stretch.last_rank);
        if (stretch.first_rank == 0) break;
        const int older = twins.place_of(scene.body()[stretch.first_rank - 1]);
        const auto& exits = against[cell].exits;
        const Lanes::Exit& exit = exits[exits[0].to == older ? 0 : 1];
        if (exit.to != older || !against.may_take(cell, exit, touches)) break;
        cell = older;
    }
    for (const int cell : scene.body()) stretch.free_at[twins.place_of(cell)] = scene.free_at(cell);
    for (const int food : scene.foods()) {
        if (!lanes.includes(twins.place_of(food))) continue;
        stretch.has_food[twins.place_of(food)] = 1;
        stretch.foods.push_back(twins.place_of(food));
    }
    return stretch;
}

Path follow_stretch(const Stretch& stretch) {
    const std::vector<int> distance = distances_to_food(stretch, 0);
    std::vector<int> last_rank = stretch.last_rank;
    Path path;
    for (int cell = stretch.head;;) {
        cell = best_exit(stretch, last_rank, cell, [&](int to) { return distance[to]; });
        if (cell == no_cell) break;
        path.push_back(cell);
        if (stretch.has_food[cell] != 0) return path;
        stretch.lanes->touch(cell, 0, last_rank);
    }
    // A body that fills the lanes can only follow its tail.
    if (path.empty() && stretch.scene->length() > 1) path.push_back(stretch.tail);
    return path;
}

int tidy_step(const Stretch& stretch) {
    const Scene& scene = *stretch.scene;
    return best_exit(stretch, stretch.last_rank, stretch.head, [&](int cell) {
        return std::ranges::count_if(scene.terrain().neighbours(cell),
                                     [&](int next) { return !scene.holds_body(next); });
    });
}

std::vector<int> distances_to_food(const Stretch& stretch, int tail_rank) {
    const Lanes& lanes = *stretch.lanes;
    std::vector<int> distance(lanes.cell_count(), out_of_reach);
    std::vector<int> queue = stretch.foods;
    queue.reserve(distance.size());
    for (const int food : queue) distance[food] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        if (stretch.last_rank[queue[i]] >= tail_rank) continue;
        for (const int before : lanes[queue[i]].entries) {
            if (distance[before] != out_of_reach) continue;
            distance[before] = distance[queue[i]] + 1;
            queue.push_back(before);
        }
    }
    return distance;
}

}  // namespace gridpilot::snake
