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
    Path safe;
    Path nearest;
};

/// In moves; nothing if the meal leaves no way out.
std::optional<int> cost_of_meal(Scene scene, const Path& path) {
    for (const int cell : path) scene.enter(cell);
    const int moves = static_cast<int>(path.size());
    if (scene.length() == scene.terrain().open_count() || scene.length() == 1) return moves;
    if (!find_way_out(scene, Appetite::eating)) return std::nullopt;
    return moves + choke_penalty * (routes_wanted - count_escape_routes(scene, routes_wanted));
}

Meals find_meals(const Scene& scene) {
    Meals meals;
    int least_cost = 0;
    for (const int first : scene.terrain().neighbours(scene.head())) {
        if (!scene.can_enter(first)) continue;
        const Path path = path_to_food(scene, first);
        if (path.empty()) continue;
        if (meals.nearest.empty() || path.size() < meals.nearest.size()) meals.nearest = path;
        if (!meals.safe.empty() && std::ssize(path) >= least_cost) continue;
        if (const auto cost = cost_of_meal(scene, path); cost && (meals.safe.empty() || *cost < least_cost)) {
            meals.safe = path;
            least_cost = *cost;
        }
    }
    return meals;
}

Path joined(Path first, const Path& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

Path plan_by_flow(const Scene& scene) {
    const Meals now = find_meals(scene);
    if (!now.safe.empty()) return now.safe;

    // The wait is part of the plan. A planner with no memory could not otherwise tell that it is circling.
    Path safe;
    Path risky = now.nearest;
    const auto sees_safe_meal = [&](const Scene& later, const Path& so_far) {
        const Meals meals = find_meals(later);
        if (risky.empty() && !meals.nearest.empty()) risky = joined(so_far, meals.nearest);
        safe = meals.safe;
        return !safe.empty();
    };
    if (const auto wait =
            wander_until(scene, wandering_budget / scene.terrain().cell_count(), sees_safe_meal))
        return joined(*wait, safe);

    // Where it cannot even wait, a path that stays alive comes before the nearest food.
    if (!find_way_out(scene, Appetite::fasting)) {
        Path stand = playable_part(scene, last_stand(scene));
        if (!stand.empty() && scene.has_food(stand.back())) return stand;
    }
    return risky;
}

std::optional<Path> wander_until(Scene scene, int looks,
                                 const std::function<bool(const Scene&, const Path&)>& is_done) {
    const int most_moves =
        laps_of_patience * std::min(scene.length() + scene.owed() + 4, scene.terrain().open_count());
    const int moves_per_look = 1 + most_moves / looks;
    Random random = Random::for_game(scene.head(), scene.length());
    Path moves;
    for (int legs_left = wandering_budget / scene.terrain().cell_count(); legs_left > 0; --legs_left) {
        const auto leg = random_way_out(scene, random);
        if (!leg) break;
        for (const int cell : *leg) {
            if (scene.enter(cell) == Step::died || std::ssize(moves) == most_moves) return std::nullopt;
            moves.push_back(cell);
            if (std::ssize(moves) % moves_per_look == 0 && is_done(scene, moves)) return moves;
        }
    }
    return std::nullopt;
}

}  // namespace gridpilot::snake
