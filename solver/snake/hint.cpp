#include "solver/snake/hint.hpp"

#include "board/text.hpp"
#include "solver/snake/cycle_set.hpp"
#include "solver/snake/escape_routes.hpp"
#include "solver/snake/way_out.hpp"

namespace gridpilot::snake {
namespace {

std::string moves_text(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " move" : " moves");
}

/// `after` is the position at the plan's end.
std::string reason_for(const Plan& plan, bool eats, const SearchState& after) {
    if (plan.method == Method::doomed) return "Every move runs into a wall or the body.";
    const std::string start =
        (eats ? "This route reaches the food in " : "This route makes ") + moves_text(plan.moves.size());
    if (after.length() == after.terrain().open_count()) return start + " and fills the board.";
    switch (plan.method) {
        case Method::block_tree:
            return start +
                   " and leaves the body on a cycle round the board, so any next food can be reached safely.";
        case Method::cycle:
            return start + " along a fixed cycle round the board, where the head can never meet the body.";
        case Method::shortcut:
            return start + " in the order of a fixed cycle round the board, and no shortcut passes the tail.";
        case Method::rejoin:
            return start + " on the way back to a cycle round the board, which the body is not on now.";
        default:
            return start + (find_way_out(after, FoodRule::may_eat)
                                ? " and keeps a way to the tail open."
                                : "; no way to the tail is known from there, and no safer route was found.");
    }
}

}  // namespace

Hint hint_for(const State& state, Strategy strategy) {
    const Terrain terrain(state.size, state.walls, state.rules.wrap);
    SearchState search_state(terrain, state);
    Hint hint{.plan = Planner(strategy).plan(state), .no_cycle = why_no_cycle(state)};
    if (search_state.length() > 2) {
        const EscapeRoutes escape = find_escape_routes(search_state);
        for (const CellPath& path : escape.routes) {
            std::vector<Point>& route = hint.escape_routes.emplace_back(1, state.body.front());
            for (const int cell : path) route.push_back(terrain.point_of(cell));
        }
        for (const int cell : escape.choke_cells) hint.choke_cells.push_back(terrain.point_of(cell));
    }
    bool eats = false;
    if (hint.plan.method != Method::doomed) {
        for (const Direction move : hint.plan.moves) {
            hint.route.push_back(cell_towards(state, terrain.point_of(search_state.head()), move).value());
            eats = search_state.enter(terrain.cell_at(hint.route.back())) == MoveResult::ate;
        }
    }
    hint.reason = reason_for(hint.plan, eats, search_state);
    return hint;
}

std::optional<std::string> why_no_cycle(const State& state) {
    const Terrain terrain(state.size, state.walls, state.rules.wrap);
    const CycleSet cycle_set = build_cycle_set(terrain);
    if (cycle_set.shortfall) {
        const std::string rest = cycle_set.length() == 0
                                     ? "; the snake keeps routes to its tail open instead"
                                     : "; the longest found has " + std::to_string(cycle_set.length()) +
                                           " of its " + std::to_string(terrain.open_count()) + " cells";
        return *cycle_set.shortfall + rest + ", and a full board cannot be promised.";
    }
    if (!cycle_set.alternates.exist()) return std::nullopt;
    const bool fills = full_length(terrain, state.rules) == terrain.open_count();
    return "No cycle can cover this board, because it has an odd number of cells; " +
           to_text(terrain.point_of(cycle_set.alternates.spare)) + " and " +
           to_text(terrain.point_of(cycle_set.alternates.cell)) +
           " take turns on one that covers the rest, " +
           (fills ? "which still fills it." : "so all but one cell can be promised.");
}

}  // namespace gridpilot::snake
