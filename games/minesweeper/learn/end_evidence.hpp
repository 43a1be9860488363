#pragma once

#include "games/minesweeper/learn/change_reader.hpp"
#include "vision/learn/fitting.hpp"

// What the last picture of a game tells.
namespace gridpilot::minesweeper {

struct LastMove {
    Board before;  ///< With `unknown` for an open cell whose number is not known.
    std::vector<Point> clicked;
    bool guess = false;
    GridPicture picture;
    MoveEffect effect;
    bool announced = false;  ///< A message answered it.
};

/// Whether a clicked cell shows a mine, or a guess shows no number.
bool is_loss(const LastMove& last, const LookLabels& labels);

/// The board with its mines, if the move has left only mines closed: they then account for every number.
std::optional<Board> cleared_board(const LastMove& last, const LookLabels& labels);

/// Whether the numbers of a cleared board prove each of its mines. A card may hide the last opening.
bool proves_its_mines(Board cleared);

/// What a loss shows.
struct LossLooks {
    std::vector<Example> examples;  ///< Mines, and crossed-out flags.
    std::optional<int> mines;       ///< If it seems to show them all.
};

/// Also names the mines' looks in `labels`.
LossLooks study_loss(const LastMove& last, const ChangeReader& reader, LookLabels& labels);

/// What a win has put on its mines, as flags: a player would take the look of a mine for a loss.
std::vector<Example> study_win(const LastMove& last, const Board& cleared, LookLabels& labels);

}  // namespace gridpilot::minesweeper
