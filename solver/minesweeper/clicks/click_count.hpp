#pragma once

#include "solver/minesweeper/clicks/click_planner.hpp"
#include "solver/minesweeper/solver.hpp"
#include "solver/random.hpp"

namespace gridpilot::minesweeper {

struct ClickCount {
    int clicks = 0;
    int batches = 0;
    int three_bv = 0;
};

/// Plays the simulator's games as `play` would click them.
class ClickCounter {
public:
    /// `settings.mines` must be given.
    ClickCounter(Size size, const Settings& settings) : size_(size), solver_(settings) {}

    /// Nothing if the game is lost.
    std::optional<ClickCount> play(Random random, const ClickStyle& style, const ClickWeights& weights);

    /// For fitting: a guess that would lose opens the safest cell without a mine instead.
    bool survives_guesses = false;

private:
    Point safest_cell(const Board& board, const Grid<bool>& mines);

    Size size_;
    Solver solver_;
};

}  // namespace gridpilot::minesweeper
