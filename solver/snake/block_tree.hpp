#pragma once

#include "solver/snake/beam.hpp"
#include "solver/snake/course.hpp"
#include "solver/snake/outlook.hpp"

namespace gridpilot::snake {

/// The planner of `best`. Its paths are in terms of the lanes: pass them through `Twins::resolved`.
class BlockTree {
public:
    explicit BlockTree(const Tuning& tuning) : tuning_(tuning) {}

    /// The best path found to a meal after which the whole body is a stretch. If it is one already there is
    /// always a path, though it stops short of a food that lies under the body.
    Path plan_meal(const Stretch& stretch);

    /// A path at whose end the whole body is a stretch again, eating what it cannot avoid. Empty if none is
    /// found.
    Path plan_rejoin(const Stretch& stretch);

private:
    struct Choice {
        Path path;
        float cost = 0;
        int quickest = out_of_reach;  ///< Among all the meals seen.
    };

    void search_meals(const Stretch& stretch, const Weights& weights, int earliest, int latest,
                      Choice& choice);
    void weigh(const Stretch& stretch, const Weights& weights, Path path, float cost, Choice& choice);
    [[nodiscard]] Weights weights_for(const Scene& scene) const;

    Tuning tuning_;
    Beam beam_;
    Outlook outlook_;
};

/// The snake on each direction of a course's lanes, the better fit first.
std::vector<Stretch> fit_stretches(const Scene& scene, const Course& course);

}  // namespace gridpilot::snake
