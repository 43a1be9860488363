#pragma once

#include "games/minesweeper/coach/advice.hpp"
#include "solver/minesweeper/guess_odds.hpp"

namespace gridpilot::minesweeper {

/// What `hint --explain` adds to the advice.
struct Explanation {
    std::vector<Argument> arguments;  ///< For every proved cell, the simplest first.
    std::vector<GuessOdds> guesses;   ///< If one is needed: the best move, then its rivals.
};

Explanation explain_advice(const Board& board, const Settings& settings, const MineAdvice& advice);

/// The fields `because` and `guesses`.
Json json_of(const Explanation& explanation);

/// A flag that is right needs no action, and so gets no sentence.
std::string describe(const Explanation& explanation, const Board& board);

/// "41.5%" or "about 42%"; empty if it is not known.
std::string win_chance_text(const GuessOdds& guess);

}  // namespace gridpilot::minesweeper
