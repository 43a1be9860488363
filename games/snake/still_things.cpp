#include "games/snake/still_things.hpp"

#include <algorithm>
#include <tuple>

#include "games/snake/vision/footprint.hpp"

namespace gridpilot::snake {
namespace {

constexpr int moves_to_lie_still = 2;
constexpr std::size_t largest_food = 9;  // Cells: a sprite may spill over all its neighbours.

bool touches(Point a, Point b) {
    return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1;
}

Point middle_of(const std::vector<Point>& cluster) {
    return std::ranges::max(cluster, {}, [&](Point cell) {
        return std::ranges::count_if(cluster, [&](Point other) { return touches(cell, other); });
    });
}

/// Three in a row or fewer are foods that happen to touch.
std::vector<Point> foods_in(const Board& cells) {
    std::vector<Point> foods;
    for (const std::vector<Point>& cluster : clusters_of(cells_showing(cells, Cell::food))) {
        if (cluster.size() > 3 && cluster.size() <= largest_food) {
            foods.push_back(middle_of(cluster));
        } else {
            foods.insert(foods.end(), cluster.begin(), cluster.end());
        }
    }
    return foods;
}

}  // namespace

std::vector<std::vector<Point>> clusters_of(std::vector<Point> cells) {
    std::vector<std::vector<Point>> clusters;
    while (!cells.empty()) {
        std::vector<Point>& cluster = clusters.emplace_back(1, cells.front());
        cells.erase(cells.begin());
        for (std::size_t i = 0; i < cluster.size(); ++i) {
            const auto near = std::stable_partition(
                cells.begin(), cells.end(), [from = cluster[i]](Point cell) { return !touches(from, cell); });
            cluster.insert(cluster.end(), near, cells.end());
            cells.erase(near, cells.end());
        }
    }
    return clusters;
}

void StillThings::note_strays(const Board& cells, const std::vector<Point>& trail, const State& state) {
    Grid<bool> is_own(cells.size(), false);
    for (const Point cell : state.body) is_own[cell] = reached_[cell] = true;
    for (const Point cell : trail) is_own[cell] = true;
    for (const Point cell : cells.points()) {
        if (cells[cell] == Cell::empty) reached_[cell] = false;
        const bool is_stray = may_be_snake(cells[cell]) && !is_own[cell];
        since_[cell] = !is_stray ? never : since_[cell] == never ? moves_ : since_[cell];
    }
}

std::vector<Point> StillThings::strays() const {
    return since_.points_where(
        [this](Point cell) { return since_[cell] != never && moves_ - since_[cell] >= moves_to_lie_still; });
}

std::vector<Point> StillThings::hazards() const {
    if (last_food_ == never || moves_ - last_food_ > moves_to_lie_still) return {};
    std::vector<Point> cells = strays();
    std::erase_if(cells, [this](Point cell) { return reached_[cell] || since_[cell] == 0; });
    return cells;
}

// The one that is being headed for, or else the newest. Once food has shown, what was always there is none.
std::optional<Point> StillThings::likeliest_food(const State& state) const {
    std::optional<Point> best;
    std::tuple<bool, int, int> best_rank;
    for (const std::vector<Point>& cluster : clusters_of(strays())) {
        const Point cell = middle_of(cluster);
        if (cluster.size() > largest_food || reached_[cell] || (last_food_ != never && since_[cell] == 0) ||
            std::ranges::count(state.walls, cell) > 0)
            continue;
        const std::tuple rank(std::ranges::count(state.foods, cell) > 0, since_[cell],
                              -static_cast<int>(cluster.size()));
        if (!best || rank > best_rank) std::tie(best, best_rank) = std::pair(cell, rank);
    }
    return best;
}

void StillThings::update(const Board& cells, int moves, const std::vector<Point>& trail, State& state) {
    moves_ += moves;
    note_strays(cells, trail, state);
    const auto is_in_body = [&](Point cell) { return std::ranges::count(state.body, cell) > 0; };
    if (moves > 0) {
        state.walls = cells_showing(cells, Cell::wall);
        std::vector<Point> solid = has_walls_ ? strays() : std::vector<Point>();
        std::erase_if(solid, [&](Point cell) { return !shows_snake(cells[cell]) || reached_[cell]; });
        for (const std::vector<Point>& cluster : clusters_of(solid)) {
            if (cluster.size() > 2) state.walls.insert(state.walls.end(), cluster.begin(), cluster.end());
        }
        std::erase_if(state.walls, is_in_body);
    }

    std::vector<Point> foods = foods_in(cells);
    std::erase_if(foods, is_in_body);
    if (!foods.empty()) last_food_ = moves_;
    // Food may vanish a moment before the head is seen to reach it, or lie under the jaws.
    for (const Point food : state.foods) {
        const bool is_hidden = moves == 0 || may_be_snake(cells[food]);
        if (touches(food, state.body.front()) && is_hidden && std::ranges::count(foods, food) == 0)
            foods.push_back(food);
    }
    if (foods.empty() && (last_food_ == never || moves_ - last_food_ > moves_to_lie_still)) {
        if (const std::optional<Point> food = likeliest_food(state)) foods = {*food};
    }
    std::erase_if(foods,
                  [&](Point food) { return is_in_body(food) || std::ranges::count(state.walls, food) > 0; });
    std::ranges::sort(foods);
    state.foods = std::move(foods);
}

}  // namespace gridpilot::snake
