#include "solver/snake/flow.hpp"

#include "solver/snake/escape_routes.hpp"
#include "solver/snake/way_out.hpp"

namespace gridpilot::snake {
namespace {

/// One new food can block a single route, but not two.
constexpr int routes_wanted = 2;
/// The extra moves worth making so that no one cell can cut the head off from the tail.
constexpr int choke_penalty = 8;

constexpr int laps_of_patience = 4;
/// Cells that the searches of one plan may visit: on a small board it looks at every move, on a large one
/// seldom.
constexpr int wandering_budget = 2'000'000;

struct Meals {
    CellPath safe;
    CellPath nearest;
};

/// In moves; nothing if the meal leaves no way out.
std::optional<int> cost_of_meal(SearchState state, const CellPath& path) {
    for (const int cell : path) state.enter(cell);
    const int moves = static_cast<int>(path.size());
    if (state.length() == state.terrain().open_count() || state.length() == 1) return moves;
    if (!find_way_out(state, FoodRule::may_eat)) return std::nullopt;
    return moves + choke_penalty * (routes_wanted - count_escape_routes(state, routes_wanted));
}

Meals find_meals(const SearchState& state) {
    Meals meals;
    int least_cost = 0;
    for (const int first : state.terrain().neighbours(state.head())) {
        if (!state.can_enter(first)) continue;
        const CellPath path = path_to_food(state, first);
        if (path.empty()) continue;
        if (meals.nearest.empty() || path.size() < meals.nearest.size()) meals.nearest = path;
        if (!meals.safe.empty() && std::ssize(path) >= least_cost) continue;
        if (const auto cost = cost_of_meal(state, path); cost && (meals.safe.empty() || *cost < least_cost)) {
            meals.safe = path;
            least_cost = *cost;
        }
    }
    return meals;
}

CellPath joined(CellPath first, const CellPath& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

CellPath plan_by_flow(const SearchState& state) {
    const Meals now = find_meals(state);
    if (!now.safe.empty()) return now.safe;

    // The wait is part of the plan. A planner with no memory could not otherwise tell that it is circling.
    CellPath safe;
    CellPath risky = now.nearest;
    const auto sees_safe_meal = [&](const SearchState& later, const CellPath& so_far) {
        const Meals meals = find_meals(later);
        if (risky.empty() && !meals.nearest.empty()) risky = joined(so_far, meals.nearest);
        safe = meals.safe;
        return !safe.empty();
    };
    if (const auto wait =
            wander_until(state, wandering_budget / state.terrain().cell_count(), sees_safe_meal))
        return joined(*wait, safe);

    // Where it cannot even wait, a path that stays alive comes before the nearest food.
    if (!find_way_out(state, FoodRule::avoid)) {
        CellPath survival = playable_prefix(state, longest_survival(state));
        if (!survival.empty() && state.has_food(survival.back())) return survival;
    }
    return risky;
}

std::optional<CellPath> wander_until(
    SearchState state, int checks, const std::function<bool(const SearchState&, const CellPath&)>& is_done) {
    const int most_moves =
        laps_of_patience * std::min(state.length() + state.owed() + 4, state.terrain().open_count());
    const int moves_per_check = 1 + most_moves / checks;
    Random random = Random::for_game(state.head(), state.length());
    CellPath moves;
    for (int legs_left = wandering_budget / state.terrain().cell_count(); legs_left > 0; --legs_left) {
        const auto leg = random_way_out(state, random);
        if (!leg) break;
        for (const int cell : *leg) {
            if (state.enter(cell) == MoveResult::died || std::ssize(moves) == most_moves) return std::nullopt;
            moves.push_back(cell);
            if (std::ssize(moves) % moves_per_check == 0 && is_done(state, moves)) return moves;
        }
    }
    return std::nullopt;
}

}  // namespace gridpilot::snake
