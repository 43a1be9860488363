#pragma once

#include <algorithm>

#include "solver/minesweeper/simulator.hpp"

namespace gridpilot::minesweeper {

/// One number that a cell may show.
struct ClickOutcome {
    int missing = 0;  ///< As in `KnownBoard::missing`.
    double chance = 0;
    PositionFeatures features;
};
using Outcomes = std::vector<ClickOutcome>;

/// Every outcome of a click but a mine, as the lookahead would see it. The game must be at a guess.
inline Outcomes outcomes_of(SimulatedGame& game, CellIndex cell) {
    KnownBoard& known = game.reasoner().known();
    const LayoutCount& before = game.reasoner().counts();
    if (!before.complete()) return {};
    const std::vector<PotentialFiftyFifty> watched = interior_fifty_fifties(known, before);
    std::vector<PotentialFiftyFifty> fifty_fifties;
    LayoutCount after;
    Outcomes outcomes;
    known.suppose_open(cell);
    const bool countable = after.branch(before, known, cell);
    for (int missing = 0; countable && missing <= known.covered_around(cell); ++missing) {
        known.suppose_missing(cell, missing);
        if (!after.recount(known)) continue;
        find_fifty_fifties(known, after, watched, fifty_fifties);
        outcomes.push_back({missing, (after.layouts() / before.layouts()).to_double(),
                            features_of(known, after, fifty_fifties)});
    }
    known.retract(cell);
    return outcomes;
}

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
    const auto outcome = std::ranges::find(outcomes, missing, &ClickOutcome::missing);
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
        game_.start(random);
        return finish(0);
    }

    /// From a guess of another game, with this cell.
    double play_on(const SimulatedGame& other, CellIndex cell) {
        game_.take_over(other);
        game_.reasoner().count();
        return finish(click(cell));
    }

private:
    /// Returns the click's luck.
    double click(CellIndex cell) {
        const Outcomes outcomes = outcomes_of(game_, cell);
        const double found = found_in(outcomes, fitted_win_model(), game_, cell);
        game_.click(cell);
        return found - expected_of(outcomes, fitted_win_model());
    }

    double finish(double luck) {
        while (game_.open_safe_cells()) {
            KnownBoard& known = game_.reasoner().known();
            const Guess guess =
                book_.guess(game_, [&] { return guesser_.guess(known, game_.reasoner().counts()).value(); });
            if (guess.win_chance) return *guess.win_chance - luck;
            luck += click(guess.cell);
        }
        return (game_.result().won ? 1 : 0) - luck;
    }

    SimulatedGame game_;
    BestGuesser guesser_;
    OpeningBook book_;
};

}  // namespace gridpilot::minesweeper
