#include "solver/snake/simulator.hpp"

#include "solver/snake/terrain_planner.hpp"

namespace gridpilot::snake {
namespace {

/// Times the open cells. No strategy waits this long for a food that it can reach.
constexpr int laps_to_starve = 20;

class SimulatedGames {
public:
    SimulatedGames(const Setup& setup, StateObserver observer)
        : setup_(setup),
          observer_(std::move(observer)),
          terrain_(setup.size, setup.walls, setup.rules.wrap),
          winning_length_(full_length(terrain_, setup.rules)),
          planner_(terrain_, setup.strategy, setup.tuning) {}

    SimulatedResult play(Random random) {
        State state{.size = setup_.size, .walls = setup_.walls, .rules = setup_.rules};
        state.body.push_back(terrain_.point_of(random_open_cell(random)));
        SearchState search_state(terrain_, state);
        add_foods(search_state, random);
        show(search_state, state);

        SimulatedResult result{.score = search_state.length()};
        for (int hunger = 0; search_state.length() < winning_length_;) {
            const CellPath path = planner_.plan(search_state).path;
            if (path.empty() || hunger > laps_to_starve * terrain_.open_count()) return result;
            for (auto cell = path.begin(); cell != path.end() && search_state.length() < winning_length_;
                 ++cell) {
                const MoveResult step = terrain_.adjacent(search_state.head(), *cell)
                                            ? search_state.enter(*cell)
                                            : MoveResult::died;
                if (step == MoveResult::died) return result;
                ++result.steps;
                result.score = search_state.length();
                result.trace = traced(result.trace, *cell);
                hunger = step == MoveResult::ate ? 0 : hunger + 1;
                add_foods(search_state, random);
                show(search_state, state);
            }
        }
        result.won = true;
        return result;
    }

private:
    int random_open_cell(Random& random) const {
        return terrain_.open_cells()[random.below(terrain_.open_count())];
    }

    void add_foods(SearchState& search_state, Random& random) const {
        const int wanted = std::min(setup_.foods, terrain_.open_count() - search_state.length());
        while (std::ssize(search_state.foods()) < wanted) {
            if (const int cell = random_open_cell(random); !search_state.holds_body(cell))
                search_state.add_food(cell);
        }
    }

    void show(const SearchState& search_state, State& state) const {
        if (!observer_) return;
        search_state.copy_to(state);
        observer_(state);
    }

    Setup setup_;
    StateObserver observer_;
    Terrain terrain_;
    int winning_length_;
    TerrainPlanner planner_;
};

}  // namespace

int winning_length(const Setup& setup) {
    return full_length(Terrain(setup.size, setup.walls, setup.rules.wrap), setup.rules);
}

GamePlayer simulated_player(const Setup& setup, StateObserver observer) {
    return [games = std::make_shared<SimulatedGames>(setup, std::move(observer))](Random random) {
        return games->play(random);
    };
}

}  // namespace gridpilot::snake
