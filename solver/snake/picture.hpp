#pragma once

#include <optional>
#include <vector>

#include "board/error.hpp"
#include "solver/snake/state.hpp"

namespace gridpilot::snake {

/// A state worked out from one picture.
struct PicturedState {
    State state;
    /// False where the body lies against itself so that its cells can be joined up in more than one order.
    bool certain = true;
};

/// The head is unknown, ambiguous or off the body. The text gives the cause with no advice or full stop: only
/// the caller knows how a user can name the head.
class HeadError : public Error {
public:
    using Error::Error;
};

/// Puts the body cells of a picture in order, from `head` if given, and else from the cell that shows one.
/// Throws a `no_board` error for unread cells, no snake or a broken body. Throws a `HeadError` with
/// `no_board` for several heads, and with `bad_input`, naming the body's ends, for none or a wrong `head`.
PicturedState state_from_picture(const Board& board, const SnakeRules& rules, std::optional<Point> head = {});

/// Body cells with at most one neighbour in the body: those that must be the head or the tail.
std::vector<Point> body_ends(const Board& board, const SnakeRules& rules);

}  // namespace gridpilot::snake
