#pragma once

#include "solver/snake/block_tree.hpp"
#include "solver/snake/planner.hpp"

namespace gridpilot::snake {

struct Route {
    Path path;  ///< Empty only for `Method::doomed`.
    Method method = Method::doomed;
};

/// `Planner` for one terrain, in the solver's own terms. It tries a strategy's methods from the strongest
/// promise to the weakest, and plays each answer through before it trusts it.
class Pilot {
public:
    Pilot(const Terrain& terrain, Strategy strategy, const Tuning& tuning = {});

    Route plan(const Scene& scene);

    /// Of at least one move, unless doomed.
    Route stay_safe(const Scene& scene);

private:
    [[nodiscard]] bool course_leads_to_food(const Scene& scene) const;
    [[nodiscard]] Path playable(const Scene& scene, Path path) const;
    Route by_course(const Scene& scene);
    Route by_block_tree(const Scene& scene);
    Route by_rejoining_lanes(const Scene& scene, const std::vector<Stretch>& stretches);
    [[nodiscard]] Route by_fixed_cycle(const Scene& scene) const;

    Strategy strategy_;
    Course course_;
    BlockTree block_tree_;
};

}  // namespace gridpilot::snake
