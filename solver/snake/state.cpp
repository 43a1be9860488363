#include "solver/snake/state.hpp"

#include <algorithm>

#include "board/error.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"

namespace gridpilot::snake {
namespace {

[[noreturn]] void refuse_state(const std::string& sentence) {
    throw Error(ExitCode::bad_input, sentence);
}

void validate_numbers(const State& state) {
    constexpr int most_growth = limits::board_cells;
    const auto [shorter, longer] = std::minmax(state.size.width, state.size.height);
    if (shorter < 1 || longer > limits::board_side) {
        refuse_state("A board of " + to_text(state.size) + " cannot be played; give each side from 1 to " +
                     std::to_string(limits::board_side) + " cells.");
    }
    if (state.rules.growth < 0 || state.rules.growth > most_growth || state.owed < 0 ||
        state.owed > most_growth)
        refuse_state("Growth is out of range; give from 0 to " + std::to_string(most_growth) + " cells.");
    if (state.body.empty()) refuse_state("The snake has no body; give at least its head.");
}

void place_once(Board& board, Point cell, Cell kind) {
    const auto subject = [&] { return "The " + std::string(name_of(kind)) + " cell " + to_text(cell); };
    if (!board.contains(cell))
        refuse_state(subject() + " is outside the " + to_text(board.size()) + " board; count [x, y] from 0.");
    // Some games put food under the snake, and a wall or a food that is listed twice does no harm.
    if (board[cell] == Cell::wall && kind != Cell::wall)
        refuse_state(subject() + " is a wall too; keep one.");
    if (board[cell] == Cell::body && kind == Cell::body) refuse_state(subject() + " comes twice; keep one.");
    board[cell] = kind;
}

bool reverses(const State& state, Direction move, Point target) {
    if (state.body.size() > 1) return target == state.body[1];
    return state.heading == opposite(move) || target == state.body[0];
}

}  // namespace

MoveResult advance(State& state, Direction move) {
    const auto target = cell_towards(state, state.body.front(), move);
    if (!target || reverses(state, move, *target) || std::ranges::count(state.walls, *target) > 0)
        return MoveResult::died;

    const bool eats = std::ranges::count(state.foods, *target) > 0;
    const int owed = state.owed + (eats ? state.rules.growth : 0);
    const auto solid_end = state.body.end() - (state.rules.tail_entry && owed == 0 ? 1 : 0);
    if (std::find(state.body.begin(), solid_end, *target) != solid_end) return MoveResult::died;

    state.body.push_front(*target);
    if (owed == 0) state.body.pop_back();
    state.owed = std::max(owed - 1, 0);
    state.heading = move;
    std::erase(state.foods, *target);
    return eats ? MoveResult::ate : MoveResult::moved;
}

std::optional<Point> cell_towards(const State& state, Point from, Direction move) {
    const Point to = from + step_of(move);
    if (state.size.contains(to)) return to;
    if (!state.rules.wrap) return std::nullopt;
    const auto [width, height] = state.size;
    return Point{(to.x + width) % width, (to.y + height) % height};
}

std::optional<Direction> move_between(const State& state, Point from, Point to) {
    for (const Direction move : all_directions) {
        if (cell_towards(state, from, move) == to) return move;
    }
    return std::nullopt;
}

void validate(const State& state) {
    validate_numbers(state);
    Board board(state.size, Cell::empty);
    for (const Point cell : state.walls) place_once(board, cell, Cell::wall);
    for (const Point cell : state.body) place_once(board, cell, Cell::body);
    for (const Point cell : state.foods) place_once(board, cell, Cell::food);
    for (std::size_t i = 1; i < state.body.size(); ++i) {
        if (!move_between(state, state.body[i], state.body[i - 1])) {
            refuse_state("The body is broken between " + to_text(state.body[i - 1]) + " and " +
                         to_text(state.body[i]) + "; list its cells in order, from the head to the tail.");
        }
    }
}

Board to_board(const State& state) {
    Board board(state.size, Cell::empty);
    for (const Point cell : state.walls) board[cell] = Cell::wall;
    for (const Point cell : state.foods) board[cell] = Cell::food;
    for (const Point cell : state.body) board[cell] = Cell::body;
    board[state.body.front()] = Cell::head;
    return board;
}

}  // namespace gridpilot::snake
