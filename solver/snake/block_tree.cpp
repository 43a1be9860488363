#include "solver/snake/block_tree.hpp"

#include <limits>

namespace gridpilot::snake {
namespace {

/// A meal that costs this much more than the cheapest is not worth the time of a next-meal estimate.
constexpr float shortlist_margin = 10;
constexpr float blocked_exit_cost = 8;
/// Eating while off the lanes leaves less room to get back.
constexpr float cost_per_cell_grown = 100;

/// Some games put a new segment straight behind the tail, not where the tail was. Would it block the head?
bool new_segment_could_block(const Stretch& stretch, const CellPath& path) {
    const SearchState& state = *stretch.state;
    if (state.length() < 2) return false;
    const auto point_at = [&](int rank) {
        return state.terrain().point_of(rank < state.length() ? state.body()[rank]
                                                              : path[rank - state.length()]);
    };
    const int tail_rank = stretch.tail_rank_after_meal(static_cast<int>(path.size()));
    const Point last = point_at(tail_rank + 1);
    const int segment = state.terrain().cell_at(last + (last - point_at(tail_rank + 2)));
    if (segment == no_cell || stretch.last_rank[segment] >= tail_rank) return false;
    const auto& exits = (*stretch.lanes)[path.back()].exits;
    return segment == exits[0].to || segment == exits[1].to;
}

}  // namespace

CellPath BlockTree::plan_meal(const Stretch& stretch) {
    CellPath sure = stretch.first_rank == 0 ? follow_stretch(stretch) : CellPath{};
    const bool sure_eats = !sure.empty() && stretch.has_food[sure.back()] != 0;
    const Terrain& terrain = stretch.state->terrain();
    const int earliest = stretch.first_meal_with_tail_at(stretch.first_rank);
    const int latest = sure_eats ? static_cast<int>(sure.size())
                                 : earliest + 2 * (terrain.size().width + terrain.size().height);

    // The first search learns when the meal can be. The second knows from its first move that the tail will
    // have gone that far, so it may take more ways.
    std::vector<Meal> meals = find_meals(stretch, earliest, latest, 1);
    if (meals.empty() && !sure_eats) return sure;
    const int quickest = meals.empty() ? latest : static_cast<int>(meals.front().path.size());
    const int slack = static_cast<int>(weights_for(stretch).slack);
    for (Meal& meal : find_meals(stretch, quickest, quickest + slack, slack + 1))
        meals.push_back(std::move(meal));
    return meals.empty() ? sure : choose_meal(stretch, std::move(meals));
}

std::vector<BlockTree::Meal> BlockTree::find_meals(const Stretch& stretch, int earliest, int latest,
                                                   std::size_t enough) {
    const std::vector<int> distance = distances_to_food(
        stretch, std::min(stretch.tail_rank_after_meal(latest), stretch.state->length() - 1));
    const auto rate = [&](const Beam::PartialPath& partial, int cell) {
        const int meal = beam_.moves() + distance[cell];
        const bool has_eaten = beam_.moves() > 1 && distance[partial.cell] == 0;
        if (has_eaten || meal > latest || (distance[cell] == 0 && meal < earliest)) return Beam::refused;
        const int due = std::max(meal, earliest);
        return Beam::MoveRating{.tail_rank = stretch.tail_rank_after_meal(due), .lateness = due};
    };
    std::vector<Meal> meals;
    beam_.start(stretch, weights_for(stretch), stretch.tail_rank_after_meal(earliest), latest);
    while (!beam_.partials().empty() && meals.size() < enough) {
        beam_.advance(rate);
        if (beam_.moves() < earliest) continue;
        for (const Beam::PartialPath& partial : beam_.partials()) {
            if (distance[partial.cell] > 0) continue;
            meals.push_back({beam_.path_of(partial), partial.cost + static_cast<float>(beam_.moves())});
        }
    }
    return meals;
}

CellPath BlockTree::choose_meal(const Stretch& stretch, std::vector<Meal> meals) {
    for (Meal& meal : meals) meal.cost += new_segment_could_block(stretch, meal.path) ? blocked_exit_cost : 0;
    std::ranges::stable_sort(meals, {}, &Meal::cost);
    const float too_dear = meals.front().cost + shortlist_margin;
    std::erase_if(meals, [&](const Meal& meal) { return meal.cost > too_dear; });
    meals.erase(std::unique(meals.begin(), meals.end(),
                            [](const Meal& a, const Meal& b) { return a.path == b.path; }),
                meals.end());
    const Weights weights = weights_for(stretch);
    if (meals.size() > 1) {
        for (Meal& meal : meals) meal.cost += next_meal_.cost_after(stretch, meal.path, weights);
    }
    return std::move(std::ranges::min_element(meals, {}, &Meal::cost)->path);
}

CellPath BlockTree::plan_rejoin(const Stretch& stretch) {
    // Keeping all that fits is quicker; giving up half of that too leaves the path more freedom.
    CellPath path = outlast(stretch, stretch.first_rank);
    return path.empty() ? outlast(stretch, (stretch.first_rank + stretch.state->length()) / 2) : path;
}

/// A path that lasts until the tail has reached that rank.
CellPath BlockTree::outlast(const Stretch& stretch, int tail_rank) {
    const int moves_needed = tail_rank + stretch.state->owed();
    if (moves_needed > stretch.state->terrain().open_count()) return {};
    const auto rate = [&](const Beam::PartialPath& partial, int cell) {
        if (stretch.has_food[cell] != 0 && stretch.free_at[cell] > 0) return Beam::refused;
        return Beam::MoveRating{.tail_rank = tail_rank, .lateness = partial.growth};
    };
    const auto is_done = [&](const Beam::PartialPath& partial) {
        return beam_.moves() >= moves_needed + partial.growth;
    };
    const auto cost_of = [&](const Beam::PartialPath& partial) {
        return is_done(partial) ? partial.cost + cost_per_cell_grown * static_cast<float>(partial.growth)
                                : std::numeric_limits<float>::max();
    };
    beam_.start(stretch, weights_for(stretch), tail_rank, moves_needed);
    for (beam_.advance(rate); !beam_.partials().empty(); beam_.advance(rate)) {
        if (std::ranges::any_of(beam_.partials(), is_done))
            return beam_.path_of(*std::ranges::min_element(beam_.partials(), {}, cost_of));
    }
    return {};
}

Weights BlockTree::weights_for(const Stretch& stretch) const {
    return tuning_.weights_for(stretch.state->length(), stretch.state->terrain().open_count());
}

std::vector<Stretch> fit_stretches(const SearchState& state, const CycleSet& cycle_set) {
    std::vector<Stretch> stretches;
    for (std::size_t way = 0; way < cycle_set.lanes.size(); ++way) {
        auto stretch =
            fit_stretch(state, cycle_set.lanes[way], cycle_set.lanes[1 - way], cycle_set.alternates);
        if (stretch) stretches.push_back(std::move(*stretch));
    }
    std::ranges::stable_sort(stretches, {}, &Stretch::first_rank);
    return stretches;
}

}  // namespace gridpilot::snake
