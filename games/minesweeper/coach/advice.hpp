#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/minesweeper/coach/argument.hpp"
#include "games/minesweeper/coach/end_clues.hpp"
#include "play/game_result.hpp"
#include "solver/minesweeper/decision.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot::minesweeper {

/// The solver's analysis, with what a person playing the board also wants to know.
struct MineAdvice {
    Analysis analysis;               ///< Opens nothing once the game is over.
    std::optional<Outcome> outcome;  ///< `stopped` if it is over, and the board does not show how.
    std::optional<Point> best_move;
    std::optional<Argument> argument;  ///< For that move, if it is proved safe.
    std::string reason;                ///< One sentence.
    std::vector<Point> wrong_flags;    ///< On cells that are proved safe.
    /// Numbers with more flags round them than mines, though no one of those flags is proved wrong.
    std::vector<Point> overflagged;
};

/// Throws a `no_board` error that says what is at fault if no mine layout fits.
MineAdvice advise_on_mines(const Board& board, const Settings& settings, const EndClues& clues = {});

}  // namespace gridpilot::minesweeper
