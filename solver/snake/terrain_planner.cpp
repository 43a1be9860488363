#include "solver/snake/terrain_planner.hpp"

#include "solver/snake/fixed_cycle.hpp"
#include "solver/snake/flow.hpp"
#include "solver/snake/way_out.hpp"

namespace gridpilot::snake {
namespace {

/// In cells: each check for a way back to a cycle searches the whole board.
constexpr int rejoin_budget = 30'000;
constexpr int fewest_rejoin_checks = 2;
/// A meal that ends the detour is worth a search of its own only when the detour is nearly over.
constexpr int short_detour = 32;

Route by_stalling(const SearchState& state) {
    CellPath path = playable_prefix(state, longest_survival(state));
    if (path.empty()) return {};
    return {std::move(path), Method::stall};
}

}  // namespace

TerrainPlanner::TerrainPlanner(Terrain terrain, Strategy strategy, const Tuning& tuning)
    : terrain_(std::move(terrain)),
      strategy_(strategy),
      cycle_set_(strategy == Strategy::flow ? CycleSet{} : build_cycle_set(terrain_)),
      block_tree_(tuning) {}

Route TerrainPlanner::plan(const SearchState& state) {
    if (state.foods().empty()) return stay_safe(state);
    if (cycle_set_leads_to_food(state)) {
        if (Route route = by_cycle_set(state); !route.path.empty()) return route;
        const int checks = std::max(fewest_rejoin_checks, rejoin_budget / state.terrain().cell_count());
        auto wait = wander_until(state, checks, [this](const SearchState& later, const CellPath& /*so_far*/) {
            return !by_cycle_set(later).path.empty();
        });
        if (wait) return {std::move(*wait), Method::rejoin};
    }
    if (CellPath path = plan_by_flow(state); !path.empty()) return {std::move(path), Method::flow};
    return by_stalling(state);
}

Route TerrainPlanner::stay_safe(const SearchState& state) {
    Route route;
    if (strategy_ == Strategy::best) {
        const std::vector<Stretch> stretches = fit_stretches(state, cycle_set_);
        for (const Stretch& stretch : stretches) {
            if (stretch.first_rank > 0) break;
            const int step = tidy_step(stretch);
            route = {playable(state, step == no_cell ? follow_stretch(stretch) : CellPath{step}),
                     Method::block_tree};
            if (!route.path.empty()) return route;
        }
        route = by_rejoining_lanes(state, stretches);
    } else if (const auto follower = CycleFollower::start(state, cycle_set_)) {
        route = {playable(state, {follower->next_cell()}),
                 follower->in_order() ? Method::cycle : Method::rejoin};
    }
    return route.path.empty() ? by_stalling(state) : route;
}

/// A cycle set that leaves cells out is of use only while a food is on it, and the snake will still fit.
bool TerrainPlanner::cycle_set_leads_to_food(const SearchState& state) const {
    if (cycle_set_.cycles.empty()) return false;
    if (!cycle_set_.shortfall) return true;
    return state.length() + state.owed() + state.rules().growth < cycle_set_.length() &&
           std::ranges::any_of(state.foods(),
                               [this](int food) { return cycle_set_.cycles.front().includes(food); });
}

CellPath TerrainPlanner::playable(const SearchState& state, CellPath path) const {
    return playable_prefix(state, cycle_set_.alternates.resolved(state, std::move(path)));
}

Route TerrainPlanner::by_cycle_set(const SearchState& state) {
    return strategy_ == Strategy::best ? by_block_tree(state) : by_fixed_cycle(state);
}

Route TerrainPlanner::by_block_tree(const SearchState& state) {
    const std::vector<Stretch> stretches = fit_stretches(state, cycle_set_);
    for (const Stretch& stretch : stretches) {
        if (stretch.first_rank > short_detour) break;
        if (CellPath path = playable(state, block_tree_.plan_meal(stretch)); !path.empty())
            return {std::move(path), Method::block_tree};
    }
    return by_rejoining_lanes(state, stretches);
}

Route TerrainPlanner::by_rejoining_lanes(const SearchState& state, const std::vector<Stretch>& stretches) {
    for (const Stretch& stretch : stretches) {
        if (CellPath path = playable(state, block_tree_.plan_rejoin(stretch)); !path.empty())
            return {std::move(path), Method::rejoin};
    }
    return {};
}

Route TerrainPlanner::by_fixed_cycle(const SearchState& state) const {
    const auto follower = CycleFollower::start(state, cycle_set_);
    if (!follower) return {};
    if (!follower->in_order()) return {playable(state, follower->follow()), Method::rejoin};
    if (strategy_ == Strategy::cycle) return {playable(state, follower->follow()), Method::cycle};
    return {playable(state, follower->follow_with_shortcuts()), Method::shortcut};
}

}  // namespace gridpilot::snake
