#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "board/cell.hpp"
#include "board/direction.hpp"
#include "board/rules.hpp"

namespace gridpilot::snake {

/// All that a player can know about a game of snake between two moves.
struct State {
    Size size;
    std::vector<Point> walls;
    /// Head first, and never empty. Each cell is next to the one before it.
    std::deque<Point> body;
    /// For this many moves the tail will stay where it is. A meal adds `rules.growth`, and the move that eats
    /// pays the first. Where a game grows a tick late, the state just after a meal owes all of it.
    int owed = 0;
    /// May be empty, while the next food has yet to appear.
    std::vector<Point> foods;
    SnakeRules rules;
    /// The last move, which may not be reversed. Only a snake of one cell needs it: a neck shows it.
    std::optional<Direction> heading;

    friend bool operator==(const State&, const State&) = default;
};

enum class MoveResult : std::uint8_t { moved, ate, died };

/// Makes one move by the rules. An eaten food is removed and no new one placed. A move that dies, reversing
/// included, changes nothing.
MoveResult advance(State& state, Direction move);

/// The cell one move away, across the edge where the rules wrap; nothing off the board. It may be a wall.
std::optional<Point> cell_towards(const State& state, Point from, Direction move);

/// The move from a cell to one next to it.
std::optional<Direction> move_between(const State& state, Point from, Point to);

/// Throws a `bad_input` error that says why no game can be in this state.
void validate(const State& state);

Board to_board(const State& state);

}  // namespace gridpilot::snake
