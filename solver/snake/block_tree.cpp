#include "solver/snake/block_tree.hpp"

namespace gridpilot::snake {
namespace {

/// How long past the soonest a snake that is off the lanes looks for a meal that puts it back on.
constexpr int rejoining_patience = 64;
/// Eating while off the lanes leaves less room to get back.
constexpr float cost_per_cell_grown = 100;

}  // namespace

Path BlockTree::plan_meal(const Stretch& stretch) {
    const Weights weights = weights_for(*stretch.scene);
    const int soonest =
        std::max(outlook_.soonest_meal(stretch), stretch.first_meal_with_tail_at(stretch.first_rank));
    Path sure = stretch.first_rank == 0 ? follow_stretch(stretch) : Path{};
    if (soonest >= out_of_reach) return sure;

    const bool sure_eats = !sure.empty() && stretch.has_food[sure.back()] != 0;
    const int limit = sure_eats ? static_cast<int>(sure.size()) : soonest + rejoining_patience;
    Choice choice;
    int earliest = std::min(soonest, limit);
    for (int pass = 0; pass < tuning_.passes; ++pass) {
        const int latest = std::min(limit, choice.quickest) + tuning_.slack;
        if (earliest > latest) break;
        search_meals(stretch, weights, earliest, latest, choice);
        const int reached = std::min(limit, choice.quickest);
        earliest =
            std::max(earliest + tuning_.floor_step, tuning_.mode & 1 ? reached : (earliest + reached) / 2);
    }
    if (choice.path.empty() || (sure_eats && choice.quickest > std::ssize(sure) + tuning_.slack)) return sure;
    return std::move(choice.path);
}

void BlockTree::search_meals(const Stretch& stretch, const Weights& weights, int earliest, int latest,
                             Choice& choice) {
    const std::vector<int> distance = distances_to_food(
        stretch, std::min(stretch.tail_rank_after_meal(latest), stretch.scene->length() - 1));
    beam_.start(stretch, weights, tuning_.paths_per_cell, latest);
    const auto judge = [&](const Beam::Walker& walker, int cell) {
        const int meal = beam_.moves() + distance[cell];
        const bool has_eaten = beam_.moves() > 1 && distance[walker.cell] == 0;
        if (has_eaten || meal > latest || (distance[cell] == 0 && meal < earliest)) return Beam::refused;
        const int due = std::max(meal, earliest);
        return Beam::Verdict{.tail_rank = stretch.tail_rank_after_meal(due), .lateness = due};
    };
    while (!beam_.walkers().empty()) {
        beam_.advance(judge);
        for (const Beam::Walker& walker : beam_.walkers()) {
            if (distance[walker.cell] > 0) continue;
            weigh(stretch, weights, beam_.path_of(walker), walker.cost, choice);
            latest = std::min(latest, choice.quickest + tuning_.slack);
        }
    }
}

void BlockTree::weigh(const Stretch& stretch, const Weights& weights, Path path, float cost, Choice& choice) {
    choice.quickest = std::min(choice.quickest, static_cast<int>(path.size()));
    cost += static_cast<float>(path.size());
    if (!choice.path.empty() && (cost >= choice.cost || path == choice.path)) return;
    cost += weights.outlook * outlook_.moves_to_next_meal(stretch, path, weights);
    if (!choice.path.empty() && cost >= choice.cost) return;
    choice.path = std::move(path);
    choice.cost = cost;
}

Path BlockTree::plan_rejoin(const Stretch& stretch) {
    const Scene& scene = *stretch.scene;
    // Keeping the part that fits is quicker; giving it up too leaves the path more freedom.
    for (const int tail_rank : {stretch.first_rank, (stretch.first_rank + scene.length()) / 2}) {
        const int moves_needed = tail_rank + scene.owed();
        if (moves_needed > scene.terrain().open_count()) break;
        beam_.start(stretch, weights_for(scene), tuning_.paths_per_cell, moves_needed);
        while (!beam_.walkers().empty()) {
            beam_.advance([&](const Beam::Walker& walker, int cell) {
                if (stretch.has_food[cell] != 0 && stretch.free_at[cell] > 0) return Beam::refused;
                return Beam::Verdict{.tail_rank = tail_rank, .lateness = walker.growth};
            });
            const Beam::Walker* best = nullptr;
            const auto cost_of = [](const Beam::Walker& walker) {
                return walker.cost + cost_per_cell_grown * static_cast<float>(walker.growth);
            };
            for (const Beam::Walker& walker : beam_.walkers()) {
                if (beam_.moves() < moves_needed + walker.growth) continue;
                if (best == nullptr || cost_of(walker) < cost_of(*best)) best = &walker;
            }
            if (best != nullptr) return beam_.path_of(*best);
        }
    }
    return {};
}

Weights BlockTree::weights_for(const Scene& scene) const {
    return tuning_.at_fill(static_cast<float>(scene.length()) /
                           static_cast<float>(scene.terrain().open_count()));
}

std::vector<Stretch> fit_stretches(const Scene& scene, const Course& course) {
    std::vector<Stretch> stretches;
    for (std::size_t way = 0; way < course.lanes.size(); ++way) {
        auto stretch = fit_stretch(scene, course.lanes[way], course.lanes[1 - way], course.twins);
        if (stretch) stretches.push_back(std::move(*stretch));
    }
    std::ranges::stable_sort(stretches, {}, &Stretch::first_rank);
    return stretches;
}

}  // namespace gridpilot::snake
