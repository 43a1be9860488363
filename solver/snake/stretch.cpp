#include "solver/snake/stretch.hpp"

#include <cassert>

namespace gridpilot::snake {
namespace {

/// Of the exits that the no-loop rule allows, the one with the lowest score.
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

std::optional<Stretch> fit_stretch(const SearchState& state, const Lanes& lanes, const Lanes& against,
                                   const AlternateCells& alternates) {
    Stretch stretch{.state = &state,
                    .lanes = &lanes,
                    .head = alternates.place_of(state.head()),
                    .tail = alternates.place_of(state.tail()),
                    .behind = alternates.place_of(state.behind()),
                    .first_rank = state.length() - 1,
                    .last_rank = std::vector<int>(lanes.site_count(), Stretch::untouched),
                    .free_at = std::vector<int>(lanes.cell_count()),
                    .has_food = std::vector<std::uint8_t>(lanes.cell_count())};
    if (!lanes.includes(stretch.head)) return std::nullopt;

    // A reversed stretch is a stretch too, so walk from the head to the tail for as long as the rule allows.
    const auto touches = [&](int site) { return stretch.last_rank[site] != Stretch::untouched; };
    for (int cell = stretch.head;; --stretch.first_rank) {
        lanes.touch(cell, stretch.first_rank, stretch.last_rank);
        if (stretch.first_rank == 0) break;
        const int older = alternates.place_of(state.body()[stretch.first_rank - 1]);
        const auto& exits = against[cell].exits;
        const Lanes::Exit& exit = exits[exits[0].to == older ? 0 : 1];
        if (exit.to != older || !against.may_take(cell, exit, touches)) break;
        cell = older;
    }
    for (const int cell : state.body()) stretch.free_at[alternates.place_of(cell)] = state.free_at(cell);
    for (const int food : state.foods()) {
        if (!lanes.includes(alternates.place_of(food))) continue;
        stretch.has_food[alternates.place_of(food)] = 1;
        stretch.foods.push_back(alternates.place_of(food));
    }
    return stretch;
}

CellPath follow_stretch(const Stretch& stretch) {
    assert(stretch.first_rank == 0);
    const std::vector<int> distance = distances_to_food(stretch, 0);
    std::vector<int> last_rank = stretch.last_rank;
    CellPath path;
    for (int cell = stretch.head;;) {
        cell = best_exit(stretch, last_rank, cell, [&](int to) { return distance[to]; });
        if (cell == no_cell) break;
        path.push_back(cell);
        if (stretch.has_food[cell] != 0) return path;
        stretch.lanes->touch(cell, 0, last_rank);
    }
    // A body that fills the lanes can only follow its tail.
    if (path.empty() && stretch.state->length() > 1) path.push_back(stretch.tail);
    return path;
}

int tidy_step(const Stretch& stretch) {
    assert(stretch.first_rank == 0);
    const auto free_sides = [&](int cell) { return stretch.state->free_sides(cell); };
    return best_exit(stretch, stretch.last_rank, stretch.head, free_sides);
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
