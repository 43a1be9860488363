#include "solver/snake/pilot.hpp"

#include "solver/snake/fixed_cycle.hpp"
#include "solver/snake/flow.hpp"
#include "solver/snake/way_out.hpp"

namespace gridpilot::snake {
namespace {

/// In cells: each look for a way back to the course searches the whole board.
constexpr int rejoin_budget = 30'000;
constexpr int fewest_rejoin_looks = 2;
/// A meal that ends the detour is worth a search of its own only when the detour is nearly over.
constexpr int short_detour = 32;

Route by_stalling(const Scene& scene) {
    Path path = playable_part(scene, last_stand(scene));
    if (path.empty()) return {};
    return {std::move(path), Method::stall};
}

}  // namespace

Pilot::Pilot(const Terrain& terrain, Strategy strategy, const Tuning& tuning)
    : strategy_(strategy),
      course_(strategy == Strategy::flow ? Course{} : lay_course(terrain)),
      block_tree_(tuning) {}

Route Pilot::plan(const Scene& scene) {
    if (scene.foods().empty()) return stay_safe(scene);
    if (course_leads_to_food(scene)) {
        if (Route route = by_course(scene); !route.path.empty()) return route;
        const int looks = std::max(fewest_rejoin_looks, rejoin_budget / scene.terrain().cell_count());
        auto wait = wander_until(scene, looks, [this](const Scene& later, const Path& /*so_far*/) {
            return !by_course(later).path.empty();
        });
        if (wait) return {std::move(*wait), Method::rejoin};
    }
    if (Path path = plan_by_flow(scene); !path.empty()) return {std::move(path), Method::flow};
    return by_stalling(scene);
}

Route Pilot::stay_safe(const Scene& scene) {
    Route route;
    if (strategy_ == Strategy::best) {
        const std::vector<Stretch> stretches = fit_stretches(scene, course_);
        for (const Stretch& stretch : stretches) {
            if (stretch.first_rank > 0) break;
            const int step = tidy_step(stretch);
            route = {playable(scene, step == no_cell ? follow_stretch(stretch) : Path{step}),
                     Method::block_tree};
            if (!route.path.empty()) return route;
        }
        route = by_rejoining_lanes(scene, stretches);
    } else if (const auto follower = CycleFollower::start(scene, course_)) {
        route = {playable(scene, {follower->next_cell()}),
                 follower->in_order() ? Method::cycle : Method::rejoin};
    }
    return route.path.empty() ? by_stalling(scene) : route;
}

/// A course that leaves cells out is of use only while a food is on it, and the snake will still fit.
bool Pilot::course_leads_to_food(const Scene& scene) const {
    if (course_.cycles.empty()) return false;
    if (!course_.shortfall) return true;
    return scene.length() + scene.owed() + scene.rules().growth < course_.length() &&
           std::ranges::any_of(scene.foods(),
                               [this](int food) { return course_.cycles.front().includes(food); });
}

Path Pilot::playable(const Scene& scene, Path path) const {
    return playable_part(scene, course_.twins.resolved(scene, std::move(path)));
}

Route Pilot::by_course(const Scene& scene) {
    return strategy_ == Strategy::best ? by_block_tree(scene) : by_fixed_cycle(scene);
}

Route Pilot::by_block_tree(const Scene& scene) {
    const std::vector<Stretch> stretches = fit_stretches(scene, course_);
    for (const Stretch& stretch : stretches) {
        if (stretch.first_rank > short_detour) break;
        if (Path path = playable(scene, block_tree_.plan_meal(stretch)); !path.empty())
            return {std::move(path), Method::block_tree};
    }
    return by_rejoining_lanes(scene, stretches);
}

Route Pilot::by_rejoining_lanes(const Scene& scene, const std::vector<Stretch>& stretches) {
    for (const Stretch& stretch : stretches) {
        if (Path path = playable(scene, block_tree_.plan_rejoin(stretch)); !path.empty())
            return {std::move(path), Method::rejoin};
    }
    return {};
}

Route Pilot::by_fixed_cycle(const Scene& scene) const {
    const auto follower = CycleFollower::start(scene, course_);
    if (!follower) return {};
    if (!follower->in_order()) return {playable(scene, follower->follow()), Method::rejoin};
    if (strategy_ == Strategy::cycle) return {playable(scene, follower->follow()), Method::cycle};
    return {playable(scene, follower->follow_with_shortcuts()), Method::shortcut};
}

}  // namespace gridpilot::snake
