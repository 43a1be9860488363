#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "board/grid_text.hpp"
#include "solver/random.hpp"
#include "solver/snake/planner.hpp"

// Games played by `advance` alone, which shares no code with the planners' `SearchState` or the simulator.
namespace gridpilot::snake::testing {

inline std::vector<Point> cells_of_kind(const Board& board, Cell kind) {
    std::vector<Point> cells;
    for (const Point cell : board.points()) {
        if (board[cell] == kind) cells.push_back(cell);
    }
    return cells;
}

inline Board board_from(std::string_view text) {
    return parse_position(text, "test", Game::snake).board;
}

/// Walls and foods from grid text; the body starts at `tail` and makes the moves of `trail`, such as "RRD".
inline State state_from(std::string_view text, Point tail, std::string_view trail, SnakeRules rules = {}) {
    const Board board = board_from(text);
    State state{.size = board.size(),
                .walls = cells_of_kind(board, Cell::wall),
                .body = {tail},
                .foods = cells_of_kind(board, Cell::food),
                .rules = rules};
    for (const char letter : trail) {
        const Direction move = all_directions.at(std::string_view("URDL").find(letter));
        state.body.push_front(cell_towards(state, state.body.front(), move).value());
    }
    validate(state);
    return state;
}

inline void place_foods(State& state, int wanted, Random& random) {
    std::vector<Point> empty = cells_of_kind(to_board(state), Cell::empty);
    while (std::ssize(state.foods) < wanted && !empty.empty()) {
        std::swap(empty[random.below(static_cast<int>(empty.size()))], empty.back());
        state.foods.push_back(empty.back());
        empty.pop_back();
    }
}

/// A snake that has wandered at random to at most this length, among random walls, with no food.
inline State random_state(Size size, int walls, int length, SnakeRules rules, Random& random) {
    State state{
        .size = size, .body = {{random.below(size.width), random.below(size.height)}}, .rules = rules};
    place_foods(state, walls, random);
    std::swap(state.walls, state.foods);
    for (int tries = 0; tries < 4 * length && std::ssize(state.body) < length; ++tries) {
        state.owed = 1;
        advance(state, all_directions.at(random.below(4)));
    }
    state.owed = 0;
    return state;
}

/// Plays until the snake has `goal` cells. `after_meal` may check the state, or change it as a real game
/// would.
inline bool grows_to(int goal, State state, Strategy strategy, Random random, int foods = 1,
                     const std::function<void(State&)>& after_meal = {}) {
    Planner planner(strategy);
    place_foods(state, foods, random);
    for (int plans = 0; plans < 50 * state.size.area(); ++plans) {
        const Plan plan = planner.plan(state);
        for (std::size_t i = 0; i < plan.moves.size(); ++i) {
            const MoveResult step = advance(state, plan.moves[i]);
            if (step == MoveResult::died) return false;
            if (std::ssize(state.body) >= goal) return true;
            if (step == MoveResult::moved) continue;
            EXPECT_EQ(i + 1, plan.moves.size()) << "The plan goes on past its meal.";
            if (after_meal) after_meal(state);
        }
        place_foods(state, foods, random);
    }
    ADD_FAILURE() << "The snake circles for ever:\n" << to_text(to_board(state));
    return false;
}

/// Whether the body is a stretch of some cycle through every open cell, by trying every way on.
inline bool extends_to_cycle(State state) {
    Board board = to_board(state);
    const std::function<bool(Point, int)> extend = [&](Point at, int left) {
        if (left == 0) return move_between(state, at, state.body.back()).has_value();
        for (const Direction move : all_directions) {
            const auto next = cell_towards(state, at, move);
            if (!next || (board[*next] != Cell::empty && board[*next] != Cell::food)) continue;
            board[*next] = Cell::body;
            if (extend(*next, left - 1)) return true;
            board[*next] = Cell::empty;
        }
        return false;
    };
    return extend(state.body.front(), count_cells(board, Cell::empty) + count_cells(board, Cell::food));
}

}  // namespace gridpilot::snake::testing
