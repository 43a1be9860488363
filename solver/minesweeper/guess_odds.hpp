#pragma once

#include <optional>
#include <vector>

#include "board/cell.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot::minesweeper {

/// What a guess is worth. Chances are missing where the board is too intricate to count.
struct GuessOdds {
    Point cell;
    double safety = 0;
    std::optional<double> progress;    ///< That it is safe, and then proves another cell safe or wins.
    std::optional<double> win_chance;  ///< With the best play after it. It needs the mine count.
    bool win_is_exact = false;         ///< Otherwise it is an estimate.
    bool forced = false;  ///< It is a 50/50, or in a closed region, that no move elsewhere can settle.
};

/// For a board with no safe cell: the given undecided cells in their order, and then the most promising
/// others, the best first, up to `count` in all.
std::vector<GuessOdds> compare_guesses(const Board& board, const Settings& settings,
                                       const std::vector<Point>& cells, int count);

/// Whether an undecided cell is in a 50/50 that no move can ever settle, not even one of the safe ones.
bool is_forced_guess(const Board& board, const Settings& settings, Point cell);

}  // namespace gridpilot::minesweeper
