#pragma once

#include <algorithm>

#include "solver/minesweeper/opening_book.hpp"

namespace gridpilot::minesweeper {

using Outcomes = std::vector<Lookahead::Outcome>;

/// The model's estimate of a click, before it is made.
inline double expected_of(const Outcomes& outcomes, const WinModel& model) {
    double sum = 0;
    for (const auto& outcome : outcomes) sum += outcome.chance * model.win_chance(outcome.features);
    return sum;
}

/// Its estimate for what the cell really hides.
inline double found_in(const Outcomes& outcomes, const WinModel& model, const SimulatedGame& game,
                       CellIndex cell) {
    const int missing = game.number_at(cell) + game.reasoner().known().missing(cell);
    const auto outcome = std::ranges::find(outcomes, missing, &Lookahead::Outcome::missing);
    return game.is_mine(cell) || outcome == outcomes.end() ? 0 : model.win_chance(outcome->features);
}

/// Plays games and takes the luck of their guesses out of the result. A guess's luck is the estimate after it
/// less the estimate before it. That averages zero however poor the estimates are, so the result still
/// averages the win rate, but varies far less than a win or a loss does.
class LuckAdjustedGame {
public:
    LuckAdjustedGame(Size size, const Settings& settings, const SearchLimits& limits)
        : game_(size, settings), guesser_(limits) {}

    double play(Random random) {
        double luck = 0;
        for (game_.start(random); game_.open_safe_cells();) {
            KnownBoard& known = game_.reasoner().known();
            const Guess guess =
                book_.guess(game_, [&] { return guesser_.guess(known, game_.reasoner().counts()).value(); });
            if (guess.win_chance) return *guess.win_chance - luck;
            lookahead_.rank(known, game_.reasoner().counts(), {});
            const Outcomes outcomes = lookahead_.outcomes_of(guess.cell);
            luck += found_in(outcomes, fitted_win_model(), game_, guess.cell) -
                    expected_of(outcomes, fitted_win_model());
            game_.click(guess.cell);
        }
        return (game_.result().won ? 1 : 0) - luck;
    }

private:
    SimulatedGame game_;
    BestGuesser guesser_;
    OpeningBook book_;
    Lookahead lookahead_{fitted_win_model()};
};

}  // namespace gridpilot::minesweeper
