#include "solver/snake/careful_route.hpp"

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

#include "board/grid.hpp"

namespace gridpilot::snake {
namespace {

// In moves: the detour that it is worth to avoid each.
constexpr int cost_of_turn = 1;
constexpr int cost_of_last_moment_turn = 16;

constexpr int never_free = std::numeric_limits<int>::max();

/// For each cell, the first move on which the head may enter it. The tail is given a move to spare.
Grid<int> free_from(const State& state) {
    Grid<int> moves(state.size, 0);
    int left = static_cast<int>(state.body.size()) + state.owed + 2;
    for (const Point cell : state.body) moves[cell] = left--;
    for (const Point cell : state.walls) moves[cell] = never_free;
    return moves;
}

bool has_room(const State& state) {
    Grid<int> blocked = free_from(state);
    const auto free_cells = std::ranges::count(blocked, 0);
    std::vector<Point> reached{state.body.front()};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Direction move : all_directions) {
            const std::optional<Point> next = cell_towards(state, reached[i], move);
            if (next && std::exchange(blocked[*next], never_free) == 0) reached.push_back(*next);
        }
    }
    return 3 * std::ssize(reached) > 2 * free_cells;
}

bool ends_with_room(State state, const std::vector<Direction>& moves) {
    const auto dies = [&](Direction move) { return advance(state, move) == MoveResult::died; };
    return std::ranges::none_of(moves, dies) && has_room(state);
}

struct Visit {
    int cost = 0;
    int moves = 0;
    Point cell;
    Direction heading = Direction::right;
    int from = -1;  ///< In the list of those that are settled.

    // Every field counts, so that the order is the same in every library's heap.
    friend auto operator<=>(const Visit&, const Visit&) = default;
};

/// Dijkstra's search, over cells and headings.
std::vector<Direction> cheapest_meal(const State& state, Direction heading) {
    const Grid<int> opens = free_from(state);
    const auto is_blocked = [&](Point from, Direction move, int on_move) {
        const std::optional<Point> next = cell_towards(state, from, move);
        return !next || opens[*next] > on_move;
    };
    Grid<std::array<bool, all_directions.size()>> is_settled(state.size);
    std::vector<Visit> settled;
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> queue;
    for (queue.push({.cell = state.body.front(), .heading = heading}); !queue.empty();) {
        const Visit at = queue.top();
        queue.pop();
        if (std::exchange(is_settled[at.cell][static_cast<int>(at.heading)], true)) continue;
        settled.push_back(at);
        if (at.moves > 0 && std::ranges::count(state.foods, at.cell) > 0) {
            std::vector<Direction> moves;
            for (const Visit* visit = &at; visit->from >= 0; visit = &settled[visit->from])
                moves.insert(moves.begin(), visit->heading);
            return moves;
        }
        for (const Direction move : all_directions) {
            if (move == opposite(at.heading) || is_blocked(at.cell, move, at.moves + 1)) continue;
            const Point next = *cell_towards(state, at.cell, move);
            // It is paid on entering the cell from which the snake must turn.
            const int risk = is_blocked(next, move, at.moves + 2) ? cost_of_last_moment_turn : 0;
            queue.push({at.cost + 1 + (move == at.heading ? 0 : cost_of_turn) + risk, at.moves + 1, next,
                        move, static_cast<int>(settled.size()) - 1});
        }
    }
    return {};
}

std::vector<Direction> move_into_the_open(const State& state, Direction heading) {
    constexpr int long_enough = 4;
    std::vector<Direction> moves(all_directions.begin(), all_directions.end());
    std::erase_if(moves, [&](Direction move) { return !ends_with_room(state, {move}); });
    if (moves.empty()) return {};
    return {std::ranges::max(moves, {}, [&](Direction move) {
        const int run = run_towards(state, move);
        return std::pair(move == heading && run >= long_enough, run);
    })};
}

}  // namespace

int run_towards(State state, Direction move) {
    const int most = std::max(state.size.width, state.size.height);
    int run = 0;
    while (run < most && advance(state, move) != MoveResult::died) ++run;
    return run;
}

std::vector<Direction> careful_route(State state) {
    const auto open_cells = state.size.area() - std::ssize(state.walls);
    if (5 * (std::ssize(state.body) + state.owed) > open_cells) return {};
    const std::optional<Direction> heading =
        state.body.size() > 1 ? move_between(state, state.body[1], state.body[0]) : state.heading;
    if (!heading) return {};
    state.rules.wrap = false;  // Many games that wrap hide a cell behind the edge.
    if (state.foods.empty()) return move_into_the_open(state, *heading);
    std::vector<Direction> moves = cheapest_meal(state, *heading);
    return ends_with_room(state, moves) ? moves : std::vector<Direction>();
}

}  // namespace gridpilot::snake
