#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/cell.hpp"
#include "play/game_result.hpp"
#include "solver/minesweeper/decision.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot {

/// The solver's analysis, with what a person playing the board also wants to know.
struct MineAdvice {
    minesweeper::Analysis analysis;  ///< Opens nothing once the game is over.
    std::optional<Outcome> outcome;
    std::optional<Point> best_move;
    std::string reason;              ///< One sentence.
    std::vector<Point> wrong_flags;  ///< On cells that are proved safe.
    /// Numbers with more flags round them than mines, though no one of those flags is proved wrong.
    std::vector<Point> overflagged;
};

/// Throws a `no_board` error that says what is at fault if no mine layout fits.
MineAdvice advise_on_mines(const Board& board, const minesweeper::Settings& settings);

/// "[1, 2], [3, 4] and 7 more".
std::string list_cells(const std::vector<Point>& cells);

}  // namespace gridpilot
