#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/minesweeper/learn/label_solver.hpp"

// What the last pictures of games tell. They are read again whenever more labels are known.
namespace gridpilot::minesweeper {

struct LastMove {
    ClusterGrid before;          ///< The last picture in which the game is known to have been running.
    std::vector<Point> clicked;  ///< The move that followed.
    bool proved_safe = false;
    ClusterGrid after;
};

/// The last board of a game that was won, with its mines; nothing if it was not.
std::optional<Board> won_board(const LastMove& last, const LabelSolver& labels);

/// Whether the game has dimmed the board, or laid something over it.
bool is_overlaid(const LastMove& last, const LabelSolver& labels);

/// Whether the move struck a cell that does not look like any number.
bool is_loss(const LastMove& last, const LabelSolver& labels);

/// Names the looks that show only at a game's end: mines, crossed-out flags, and dimmed cells.
LabelSolver with_end_looks(LabelSolver labels, std::span<const LastMove> last_moves,
                           const CellClusters& looks);

/// The count that a win has shown, or that two losses agree on.
std::optional<int> mines_in(std::span<const LastMove> last_moves, const LabelSolver& labels);

/// The last board, with all that the end gave away and with unknown cells only where there must be a number.
/// If it shows `total` mines, they are all, and that fixes every number.
Board final_board(const LastMove& last, const LabelSolver& labels, std::optional<int> total);

}  // namespace gridpilot::minesweeper
