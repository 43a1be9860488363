#include "solver/snake/simulator.hpp"

#include "solver/snake/terrain_planner.hpp"

namespace gridpilot::snake {
namespace {

/// Times the open cells. No strategy waits this long for a food that it can reach.
constexpr int laps_to_starve = 20;

int random_open_cell(const Terrain& terrain, Random& random) {
    return terrain.open_cells()[random.below(terrain.open_count())];
}

void add_foods(SearchState& state, int foods, Random& random) {
    const int wanted = std::min(foods, state.terrain().open_count() - state.length());
    while (std::ssize(state.foods()) < wanted) {
        if (const int cell = random_open_cell(state.terrain(), random); !state.holds_body(cell))
            state.add_food(cell);
    }
}

}  // namespace

int winning_length(const Setup& setup) {
    return full_length(Terrain(setup.size, setup.walls, setup.rules.wrap), setup.rules);
}

GamePlayer simulated_player(const Setup& setup, StateObserver observer) {
    TerrainPlanner planner({setup.size, setup.walls, setup.rules.wrap}, setup.strategy, setup.tuning);
    return [setup, planner, observer = std::move(observer),
            full = winning_length(setup)](Random random) mutable {
        const Terrain& terrain = planner.terrain();
        State shown{.size = setup.size, .walls = setup.walls, .rules = setup.rules};
        shown.body.push_back(terrain.point_of(random_open_cell(terrain, random)));
        SearchState state(terrain, shown);
        SimulatedResult result;
        const auto begin_turn = [&] {
            result.score = state.length();
            result.won = state.length() >= full;
            add_foods(state, setup.foods, random);
            if (!observer) return;
            state.copy_to(shown);
            observer(shown);
        };

        begin_turn();
        for (int hunger = 0; !result.won;) {
            const CellPath path = planner.plan(state).path;
            if (path.empty() || hunger > laps_to_starve * terrain.open_count()) return result;
            for (auto cell = path.begin(); cell != path.end() && !result.won; ++cell) {
                const MoveResult step =
                    terrain.adjacent(state.head(), *cell) ? state.enter(*cell) : MoveResult::died;
                if (step == MoveResult::died) return result;
                ++result.steps;
                result.trace = traced(result.trace, *cell);
                hunger = step == MoveResult::ate ? 0 : hunger + 1;
                begin_turn();
            }
        }
        return result;
    };
}

}  // namespace gridpilot::snake
