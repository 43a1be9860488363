#pragma once

#include "games/minesweeper/coach/advice.hpp"

// The advice as `hint` prints it.
namespace gridpilot::minesweeper {

Json json_of_advice(const MineAdvice& advice, const Board& board, std::optional<int> mines);

/// "Open [1, 2]. The numbers prove this cell safe."
std::string headline_of(const MineAdvice& advice);

std::string describe_advice(const MineAdvice& advice, const Board& board,
                            const std::optional<MineCount>& count);

/// Only whether there is a safe move.
Advice without_spoilers(const MineAdvice& advice, const Board& board);

}  // namespace gridpilot::minesweeper
