#pragma once

#include <functional>
#include <vector>

#include "solver/batch.hpp"
#include "solver/snake/planner.hpp"
#include "solver/snake/weights.hpp"

namespace gridpilot::snake {

/// A game starts with one cell of snake at a random place, and each food appears on a random free cell.
struct Setup {
    Size size{30, 30};
    std::vector<Point> walls;  ///< They must leave a cell open.
    SnakeRules rules;          ///< With a growth of at least 1.
    int foods = 1;             ///< On the board at once, while there is room.
    Strategy strategy = Strategy::best;
    Tuning tuning;
};

/// Sees the state at the start and after each move.
using StateObserver = std::function<void(const State&)>;

/// The length that wins: every open cell, or one fewer on an odd board whose rules promise no more.
int winning_length(const Setup& setup);

/// A game is lost by dying, or by going so long without a meal that none will come.
GamePlayer simulated_player(const Setup& setup, StateObserver observer = {});

}  // namespace gridpilot::snake
