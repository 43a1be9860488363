#include "solver/snake/planner.hpp"

#include <cassert>

#include "solver/snake/terrain_planner.hpp"

namespace gridpilot::snake {
namespace {

/// A doomed snake goes straight on, as it would with no key.
Direction straight_on(const State& state) {
    if (state.body.size() > 1) return move_between(state, state.body[1], state.body[0]).value();
    return state.heading.value_or(Direction::right);
}

Plan to_plan(const State& state, const Terrain& terrain, const Route& route) {
    if (route.path.empty()) return {{straight_on(state)}, Method::doomed};
    Plan plan{.method = route.method};
    Point at = state.body.front();
    for (const int cell : route.path) {
        plan.moves.push_back(move_between(state, at, terrain.point_of(cell)).value());
        at = terrain.point_of(cell);
    }
    return plan;
}

}  // namespace

Planner::Planner(Strategy strategy) : strategy_(strategy) {}
Planner::~Planner() = default;
Planner::Planner(Planner&& other) noexcept = default;
Planner& Planner::operator=(Planner&& other) noexcept = default;

Plan Planner::plan(const State& state) {
    TerrainPlanner& planner = planner_for(state);
    const SearchState start(planner.terrain(), state);
    Route route = planner.plan(start);
    assert(playable_prefix(start, route.path) == route.path);  // No move dies, and only the last can eat.
    if (state.foods.empty() && !route.path.empty()) route.path.resize(1);
    return to_plan(state, planner.terrain(), route);
}

Plan Planner::plan_for_any_owed(State state) {
    if (strategy_ == Strategy::best) {
        state.owed = state.size.area();
        if (Plan cautious = plan(state); cautious.method == Method::block_tree) return cautious;
    }
    // All that the last meal can have left.
    state.owed = std::max(0, state.rules.growth - 1);
    return plan(state);
}

Direction Planner::safe_move(const State& state) {
    TerrainPlanner& planner = planner_for(state);
    const Route route = planner.stay_safe(SearchState(planner.terrain(), state));
    return to_plan(state, planner.terrain(), route).moves.front();
}

TerrainPlanner& Planner::planner_for(const State& state) {
    const bool same_board = last_ && last_->terrain().size() == state.size &&
                            last_->terrain().wraps() == state.rules.wrap && last_walls_ == state.walls;
    if (same_board) return *last_;
    last_ = std::make_unique<TerrainPlanner>(Terrain(state.size, state.walls, state.rules.wrap), strategy_);
    last_walls_ = state.walls;
    return *last_;
}

}  // namespace gridpilot::snake
