#pragma once

#include <set>

#include "calibration/unlabelled_board.hpp"
#include "games/minesweeper/learn/label_solver.hpp"

namespace gridpilot::minesweeper {

/// Learns covered cells, flags and question marks from what the right button does.
class MarkFinder {
public:
    MarkFinder(UnlabelledBoard& board, LabelSolver& labels) : board_(&board), labels_(&labels) {}

    /// On a board in any state, tries the commonest looks until one answers as a closed cell does. False if
    /// none did: the game is over, or it is no Minesweeper.
    bool find_closed_cells();

    /// On a board in play, flags and unflags a few covered looks that have not had their turn.
    void learn_flags();

    /// Takes the user's marks off the board.
    void clear_marks();

private:
    /// Right-clicks each cell until it is back where it began, and names the looks that it went through.
    bool cycle(const std::vector<Point>& cells);
    void name_cycle(std::vector<LookId> looks);

    UnlabelledBoard* board_;
    LabelSolver* labels_;
    std::set<LookId> cycled_;
    int unanswered_ = 0;
};

}  // namespace gridpilot::minesweeper
