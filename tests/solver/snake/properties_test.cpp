#include <rapidcheck.h>

#include <set>
#include <utility>

#include "solver/snake/backtracking.hpp"
#include "solver/snake/block_tree.hpp"
#include "solver/snake/escape_routes.hpp"
#include "tests/solver/snake/referee.hpp"

namespace gridpilot::snake::testing {
namespace {

int any_from(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

Random any_random() {
    return Random(any_from(0, 1 << 30));
}

SnakeRules any_rules() {
    return {.growth = any_from(1, 3), .wrap = any_from(0, 1) == 1, .tail_entry = any_from(0, 1) == 1};
}

/// Whether the cells are all different, each next to the one after, and the last next to the first.
bool is_ring(const Terrain& terrain, const std::vector<int>& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!terrain.adjacent(cells[i], cells[(i + 1) % cells.size()])) return false;
    }
    return std::set(cells.begin(), cells.end()).size() == cells.size();
}

std::vector<int> ring_of(const Terrain& terrain, const Cycle& cycle) {
    std::vector<int> cells{
        *std::ranges::find_if(terrain.open_cells(), [&](int cell) { return cycle.includes(cell); })};
    while (std::ssize(cells) < cycle.length()) cells.push_back(cycle.next(cells.back()));
    return cells;
}

TEST(SnakeInvariant, AfterEachMealBruteForceFindsACycleThatHoldsTheBody) {
    EXPECT_TRUE(rc::check([] {
        const State start{
            .size = {2 * any_from(1, 2), any_from(2, 5)}, .body = {{1, 1}}, .rules = any_rules()};
        RC_ASSERT(grows_to(start.size.area(), start, Strategy::best, any_random(), any_from(1, 3),
                           [](const State& state) { RC_ASSERT(extends_to_cycle(state)); }));
    }));
}

/// On boards too large for brute force the planner names the cycle, and the test checks that it is one.
TEST(SnakeInvariant, AfterEachMealTheBodyAndTheSurePathFormACycle) {
    EXPECT_TRUE(rc::check([] {
        const State start{.size = {any_from(3, 11), any_from(3, 11)}, .body = {{1, 2}}, .rules = any_rules()};
        const Terrain terrain(start.size, {}, start.rules.wrap);
        const CycleSet cycle_set = build_cycle_set(terrain);
        const auto check = [&](State state) {
            state.foods.clear();
            const SearchState search_state(terrain, state);
            std::vector<int> cells = follow_stretch(fit_stretches(search_state, cycle_set).front());
            for (const int cell : search_state.body()) cells.push_back(cycle_set.alternates.place_of(cell));
            RC_ASSERT(std::ssize(cells) == cycle_set.length());
            RC_ASSERT(is_ring(terrain, cells));
        };
        RC_ASSERT(grows_to(cycle_set.length(), start, Strategy::best, any_random(), any_from(1, 3), check));
    }));
}

/// Food that always appears where it leaves the least time: the promise is for any food, not for likely food.
TEST(SnakeInvariant, HoldsAgainstFoodPlacedRightBeforeTheHead) {
    EXPECT_TRUE(rc::check([] {
        const State start{
            .size = {2 * any_from(2, 4), any_from(3, 8)}, .body = {{0, 1}}, .rules = any_rules()};
        const int fair_meals = any_from(1, 25);
        int meals = 0;
        RC_ASSERT(grows_to(start.size.area(), start, Strategy::best, any_random(), 1, [&](State& state) {
            if (++meals < fair_meals) return;
            const Board board = to_board(state);
            for (const Direction move : all_directions) {
                const auto cell = cell_towards(state, state.body.front(), move);
                if (cell && board[*cell] == Cell::empty) state.foods.push_back(*cell);
            }
        }));
    }));
}

TEST(SnakeCycleSet, EveryRectangleGetsACycle) {
    for (const Point extra : points_in({12, 12})) {
        for (const bool wrap : {false, true}) {
            const Terrain terrain({2 + extra.x, 2 + extra.y}, {}, wrap);
            const CycleSet cycle_set = build_cycle_set(terrain);
            EXPECT_EQ(cycle_set.length(), terrain.open_count() - (wrap ? 0 : terrain.open_count() % 2));
            for (const Cycle& cycle : cycle_set.cycles)
                EXPECT_TRUE(is_ring(terrain, ring_of(terrain, cycle)));
        }
    }
}

TEST(SnakeCycleSet, AmongWallsACycleIsFoundJustWhenBruteForceFindsOne) {
    Random random(3);
    int covered = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const State state =
            random_state({4, 4 + trial % 2}, 2 * random.below(3), 1, {.wrap = trial % 8 < 2}, random);
        const Terrain terrain(state.size, state.walls, state.rules.wrap);
        const CycleSet cycle_set = build_cycle_set(terrain);
        const bool exists = extends_to_cycle(state);
        const Tours tours = search_tours(terrain, terrain.open_cells().front(), TourKind::closed, 1);
        ASSERT_EQ(cycle_set.length() == terrain.open_count(), exists) << to_text(to_board(state));
        ASSERT_EQ(!tours.found.empty(), exists) << to_text(to_board(state));
        for (const Cycle& cycle : cycle_set.cycles) ASSERT_TRUE(is_ring(terrain, ring_of(terrain, cycle)));
        covered += exists && !state.walls.empty() ? 1 : 0;
    }
    EXPECT_GT(covered, 20);
}

/// By way of at least one free cell that is not `blocked`.
bool reaches_tail(const SearchState& search_state, std::set<int> blocked) {
    std::vector<int> queue{search_state.head()};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const int next : search_state.terrain().neighbours(queue[i])) {
            if (next == search_state.tail() && i > 0) return true;
            if (!search_state.holds_body(next) && blocked.insert(next).second) queue.push_back(next);
        }
    }
    return false;
}

/// Whether blocking some `count` more cells, from `first` on, cuts the head off.
bool can_be_cut(const SearchState& search_state, std::set<int>& blocked, int first, int count) {
    if (count == 0) return !reaches_tail(search_state, blocked);
    for (int cell = first; cell < search_state.terrain().cell_count(); ++cell) {
        blocked.insert(cell);
        if (can_be_cut(search_state, blocked, cell + 1, count - 1)) return true;
        blocked.erase(cell);
    }
    return false;
}

TEST(SnakeFlow, RoutesAndChokeCellsMatchBruteForce) {
    Random random(4);
    std::set<std::size_t> route_counts;
    for (int trial = 0; trial < 400; ++trial) {
        const SnakeRules rules{.wrap = trial % 4 == 0, .tail_entry = trial % 3 == 0};
        const State state = random_state({5, 5}, random.below(5), 3 + random.below(8), rules, random);
        if (state.body.size() < 2) continue;
        SCOPED_TRACE(to_text(to_board(state)));
        const Terrain terrain(state.size, state.walls, rules.wrap);
        const SearchState search_state(terrain, state);
        int smallest_cut = 0;
        for (std::set<int> blocked; !can_be_cut(search_state, blocked, 0, smallest_cut);) ++smallest_cut;
        const bool direct = terrain.adjacent(search_state.head(), search_state.tail()) && rules.tail_entry &&
                            search_state.length() > 2;

        const EscapeRoutes escape = find_escape_routes(search_state);
        ASSERT_EQ(std::ssize(escape.routes), smallest_cut + (direct ? 1 : 0));
        ASSERT_EQ(count_escape_routes(search_state, 2), std::min<int>(2, std::ssize(escape.routes)));
        ASSERT_EQ(std::ssize(escape.choke_cells), smallest_cut);
        ASSERT_FALSE(reaches_tail(search_state, {escape.choke_cells.begin(), escape.choke_cells.end()}));
        std::set<int> used;
        for (const CellPath& route : escape.routes) {
            int at = search_state.head();
            for (const int cell : route) {
                ASSERT_TRUE(terrain.adjacent(std::exchange(at, cell), cell));
                ASSERT_TRUE(cell == search_state.tail() ||
                            (!search_state.holds_body(cell) && used.insert(cell).second));
            }
            ASSERT_EQ(at, search_state.tail());
        }
        route_counts.insert(escape.routes.size());
    }
    EXPECT_EQ(route_counts, (std::set<std::size_t>{0, 1, 2, 3}));
}

}  // namespace
}  // namespace gridpilot::snake::testing
