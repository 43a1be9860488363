#pragma once

#include "solver/snake/beam.hpp"
#include "solver/snake/cycle_set.hpp"
#include "solver/snake/next_meal_estimate.hpp"

namespace gridpilot::snake {

/// The planner of `best`. Its paths are in terms of the lanes: pass them through `AlternateCells::resolved`.
class BlockTree {
public:
    explicit BlockTree(const Tuning& tuning) : tuning_(tuning) {}

    /// The best path found to a meal after which the whole body is a stretch. If it is one already there is
    /// always a path, though it may stop short of a food that lies under the body.
    CellPath plan_meal(const Stretch& stretch);

    /// A path at whose end the whole body is a stretch again, eating what it cannot avoid. Empty if none is
    /// found.
    CellPath plan_rejoin(const Stretch& stretch);

private:
    struct Meal {
        CellPath path;
        float cost = 0;
    };

    /// The tidiest path for each move, from `earliest` to `latest`, on which a meal is possible; at most
    /// `enough`.
    std::vector<Meal> find_meals(const Stretch& stretch, int earliest, int latest, std::size_t enough);
    CellPath choose_meal(const Stretch& stretch, std::vector<Meal> meals);
    CellPath outlast(const Stretch& stretch, int tail_rank);
    [[nodiscard]] Weights weights_for(const Stretch& stretch) const;

    Tuning tuning_;
    Beam beam_;
    NextMealEstimate next_meal_;
};

/// The snake on each direction of a cycle set's lanes, the better fit first.
std::vector<Stretch> fit_stretches(const SearchState& state, const CycleSet& cycle_set);

}  // namespace gridpilot::snake
