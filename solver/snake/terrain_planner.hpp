#pragma once

#include "solver/snake/block_tree.hpp"
#include "solver/snake/planner.hpp"

namespace gridpilot::snake {

struct Route {
    CellPath path;  ///< Empty only for `Method::doomed`.
    Method method = Method::doomed;
};

/// `Planner` for one terrain, on cell numbers. It tries a strategy's methods from the strongest promise to
/// the weakest, and simulates each path before it returns it.
class TerrainPlanner {
public:
    TerrainPlanner(Terrain terrain, Strategy strategy, const Tuning& tuning = {});

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

    Route plan(const SearchState& state);

    /// Of at least one move, unless doomed.
    Route stay_safe(const SearchState& state);

private:
    [[nodiscard]] bool cycle_set_leads_to_food(const SearchState& state) const;
    [[nodiscard]] CellPath playable(const SearchState& state, CellPath path) const;
    Route by_cycle_set(const SearchState& state);
    Route by_block_tree(const SearchState& state);
    Route by_rejoining_lanes(const SearchState& state, const std::vector<Stretch>& stretches);
    [[nodiscard]] Route by_fixed_cycle(const SearchState& state) const;

    Terrain terrain_;
    Strategy strategy_;
    CycleSet cycle_set_;
    BlockTree block_tree_;
};

}  // namespace gridpilot::snake
