#include "solver/snake/simulator.hpp"

#include "solver/snake/pilot.hpp"

namespace gridpilot::snake {
namespace {

/// Times the open cells. No strategy waits this long for a food that it can reach.
constexpr int laps_to_starve = 20;

class SimulatedGames {
public:
    SimulatedGames(const Setup& setup, Spectator spectator)
        : setup_(setup),
          spectator_(std::move(spectator)),
          terrain_(setup.size, setup.walls, setup.rules.wrap),
          winning_length_(full_length(terrain_, setup.rules)),
          pilot_(terrain_, setup.strategy, setup.tuning) {}

    SimulatedResult play(Random random) {
        State state{.size = setup_.size, .walls = setup_.walls, .rules = setup_.rules};
        state.body.push_back(terrain_.point_of(random_open_cell(random)));
        Scene scene(terrain_, state);
        add_foods(scene, random);
        show(scene, state);

        SimulatedResult result{.score = scene.length()};
        for (int hunger = 0; scene.length() < winning_length_;) {
            const Path path = pilot_.plan(scene).path;
            if (path.empty() || hunger > laps_to_starve * terrain_.open_count()) return result;
            for (auto cell = path.begin(); cell != path.end() && scene.length() < winning_length_; ++cell) {
                const Step step = terrain_.adjacent(scene.head(), *cell) ? scene.enter(*cell) : Step::died;
                if (step == Step::died) return result;
                ++result.steps;
                result.score = scene.length();
                result.trace = traced(result.trace, *cell);
                hunger = step == Step::ate ? 0 : hunger + 1;
                add_foods(scene, random);
                show(scene, state);
            }
        }
        result.won = true;
        return result;
    }

private:
    int random_open_cell(Random& random) const {
        return terrain_.open_cells()[random.below(terrain_.open_count())];
    }

    void add_foods(Scene& scene, Random& random) const {
        const int wanted = std::min(setup_.foods, terrain_.open_count() - scene.length());
        while (std::ssize(scene.foods()) < wanted) {
            if (const int cell = random_open_cell(random); !scene.holds_body(cell)) scene.add_food(cell);
        }
    }

    void show(const Scene& scene, State& state) const {
        if (!spectator_) return;
        scene.copy_to(state);
        spectator_(state);
    }

    Setup setup_;
    Spectator spectator_;
    Terrain terrain_;
    int winning_length_;
    Pilot pilot_;
};

}  // namespace

int winning_length(const Setup& setup) {
    return full_length(Terrain(setup.size, setup.walls, setup.rules.wrap), setup.rules);
}

GamePlayer simulated_player(const Setup& setup, Spectator spectator) {
    return [games = std::make_shared<SimulatedGames>(setup, std::move(spectator))](Random random) {
        return games->play(random);
    };
}

}  // namespace gridpilot::snake
