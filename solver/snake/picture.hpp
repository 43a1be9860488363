#pragma once

#include <optional>
#include <vector>

#include "solver/snake/state.hpp"

namespace gridpilot::snake {

/// A state worked out from one picture.
struct PicturedState {
    State state;
    /// False where the body lies against itself so that its cells can be joined up in more than one order.
    bool certain = true;
};

/// Puts the body cells of a picture in order, from `head` if given, and else from the cell that shows one.
/// Throws a `no_board` error for unread cells, no snake, several heads or a broken body, and a `bad_input`
/// error, which names the ends and `--head`, if the head is unknown or `head` is not on the body.
PicturedState state_from_picture(const Board& board, const SnakeRules& rules, std::optional<Point> head = {});

/// Body cells with at most one neighbour in the body: those that must be the head or the tail.
std::vector<Point> body_ends(const Board& board, const SnakeRules& rules);

}  // namespace gridpilot::snake
