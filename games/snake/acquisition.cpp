#include "games/snake/acquisition.hpp"

#include <algorithm>

#include "board/error.hpp"
#include "games/snake/vision/footprint.hpp"
#include "solver/snake/picture.hpp"

namespace gridpilot::snake {
namespace {

/// A snake in colours that its profile lacks is all unread.
Board with_plain_snake(Board board, bool is_unread) {
    std::ranges::replace(board, Cell::unknown, is_unread ? Cell::body : Cell::empty);
    return board;
}

/// Only the piece that the head is on.
Board piece_at(const Board& board, const State& state) {
    Board piece(board.size(), Cell::empty);
    std::vector<Point> pending{state.body.front()};
    while (!pending.empty()) {
        const Point cell = pending.back();
        pending.pop_back();
        if (piece[cell] == Cell::body || !shows_snake(board[cell])) continue;
        piece[cell] = Cell::body;
        for (const Direction side : all_directions) {
            if (const std::optional<Point> next = cell_towards(state, cell, side)) pending.push_back(*next);
        }
    }
    return piece;
}

std::optional<State> snake_with_head(const Board& before, const Board& after, Point head,
                                     const SnakeRules& rules) {
    State state{.size = after.size(), .body = {head}, .rules = rules};
    try {
        state = state_from_picture(piece_at(after, state), rules, head).state;
    } catch (const Error&) {
        return std::nullopt;
    }
    for (const Direction move : all_directions) {
        const std::optional<Point> neck = cell_towards(state, head, opposite(move));
        if (!neck || !shows_snake(before[*neck])) continue;
        if (state.body.size() > 1 && state.body[1] != *neck) continue;
        state.heading = move;
        state.walls = cells_showing(after, Cell::wall);
        return state;
    }
    return std::nullopt;
}

}  // namespace

std::optional<State> snake_that_moved(const Board& before, const Board& after, const SnakeRules& rules) {
    constexpr std::size_t most_changes = 3;  // The snake's, a new food, and a figure of the score.
    if (before.size() != after.size()) return std::nullopt;
    const bool is_unread = snake_cells_in(before) == 0 && snake_cells_in(after) == 0;
    const Board was = with_plain_snake(before, is_unread);
    const Board is = with_plain_snake(after, is_unread);
    std::vector<Point> entered =
        is.points_where([&](Point cell) { return shows_snake(is[cell]) && !may_be_snake(before[cell]); });
    const std::vector<Point> left =
        is.points_where([&](Point cell) { return shows_snake(was[cell]) && !may_be_snake(after[cell]); });
    if (entered.size() > most_changes || left.size() > most_changes) return std::nullopt;
    std::stable_partition(entered.begin(), entered.end(), [&](Point cell) { return is[cell] == Cell::head; });

    // Two that touch are two moves, or a new snake.
    for (const Point head : entered) {
        const auto is_beside = [&](Point cell) {
            return std::abs(cell.x - head.x) + std::abs(cell.y - head.y) == 1;
        };
        if (std::ranges::any_of(entered, is_beside)) continue;
        if (std::optional<State> state = snake_with_head(was, is, head, rules)) return state;
    }
    return std::nullopt;
}

}  // namespace gridpilot::snake
