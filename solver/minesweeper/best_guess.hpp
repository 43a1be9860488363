#pragma once

#include "solver/minesweeper/endgame.hpp"
#include "solver/minesweeper/guess.hpp"
#include "solver/minesweeper/lookahead.hpp"

namespace gridpilot::minesweeper {

struct EndgameLimits {
    int exact_layouts = 0;   ///< With at most this many left, every move is tried.
    int narrow_layouts = 0;  ///< With at most this many, only the safest few are.
    EndgameWidth narrow;
    std::int64_t work = 0;
};

/// Which techniques `best` uses, and how far.
struct SearchLimits {
    bool forced_guesses = true;
    LookaheadLimits lookahead;
    EndgameLimits endgame;

    static SearchLimits for_effort(int effort);
};

/// The guess of `best`: the first of its techniques that has an answer.
class BestGuesser {
public:
    explicit BestGuesser(const SearchLimits& limits, const WinModel& model = fitted_win_model())
        : limits_(limits), lookahead_(model) {}

    /// For a counted board with no safe cell to open, which is left as it was.
    std::optional<Guess> guess(KnownBoard& known, const LayoutCount& counts);

private:
    std::optional<Guess> sealed_component_guess(const KnownBoard& known, const LayoutCount& counts);
    std::optional<Guess> endgame_guess(const KnownBoard& known, const LayoutCount& counts);

    SearchLimits limits_;
    Lookahead lookahead_;
    LayoutTable table_;
    Endgame endgame_;
};

}  // namespace gridpilot::minesweeper
