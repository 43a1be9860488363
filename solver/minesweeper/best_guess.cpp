#include "solver/minesweeper/best_guess.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace gridpilot::minesweeper {

SearchLimits SearchLimits::for_effort(int effort) {
    // A million of work takes 2 to 3 ms.
    constexpr std::int64_t million = 1'000'000;
    constexpr std::array<SearchLimits, most_effort - least_effort + 1> by_effort{{
        {.lookahead = {.candidates = 8, .work = 2 * million},
         .endgame = {.exact_layouts = 200, .narrow_layouts = 3000, .narrow = {8, 1}, .work = 2 * million}},
        {.lookahead = {.candidates = 16, .finalists = 5, .depth = 2, .replies = 3, .work = 8 * million},
         .endgame = {.exact_layouts = 600, .narrow_layouts = 15'000, .narrow = {12, 2}, .work = 6 * million}},
        {.lookahead = {.candidates = 16, .finalists = 6, .depth = 3, .replies = 3, .work = 12 * million},
         .endgame =
             {.exact_layouts = 1000, .narrow_layouts = 40'000, .narrow = {16, 2}, .work = 12 * million}},
        {.lookahead = {.candidates = 16, .finalists = 6, .depth = 4, .replies = 3, .work = 20 * million},
         .endgame =
             {.exact_layouts = 2000, .narrow_layouts = 65'000, .narrow = {16, 2}, .work = 14 * million}},
    }};
    return by_effort[std::clamp(effort, least_effort, most_effort) - least_effort];
}

std::optional<Guess> BestGuesser::sealed_component_guess(const KnownBoard& known, const LayoutCount& counts) {
    // The last component of a board is left to the endgame, which also tells the chance of winning.
    if (counts.exact() && counts.sweeps().size() == 1 && counts.interior_cells() == 0) return std::nullopt;
    for (const Sweep* sweep : counts.sweeps()) {
        if (!is_sealed(known, counts, *sweep) || sweep->layouts()[0] > limits_.endgame.exact_layouts)
            continue;
        if (!table_.list(known, counts, {&sweep, 1}, false, sweep->least_mines())) continue;
        assert(table_.layouts() == sweep->layouts()[0]);
        if (const auto move = endgame_.solve(table_, {}, limits_.endgame.work))
            return Guess{move->cell, Reason::forced_guess, 1 - counts.risk(move->cell)};
    }
    return std::nullopt;
}

std::optional<Guess> BestGuesser::endgame_guess(const KnownBoard& known, const LayoutCount& counts) {
    if (!counts.exact() || std::round(counts.layouts().to_double()) > limits_.endgame.narrow_layouts)
        return std::nullopt;
    if (!table_.list(known, counts, counts.sweeps(), true, known.mines_left().value())) return std::nullopt;
    assert(table_.layouts() == std::round(counts.layouts().to_double()));  // Listing agrees with counting.
    std::optional<EndgameMove> move;
    if (table_.layouts() <= limits_.endgame.exact_layouts)
        move = endgame_.solve(table_, {}, limits_.endgame.work);
    if (!move) move = endgame_.solve(table_, limits_.endgame.narrow, limits_.endgame.work);
    if (!move) return std::nullopt;
    Guess guess{move->cell, Reason::endgame, 1 - counts.risk(move->cell)};
    if (move->proved) guess.win_chance = static_cast<double>(move->wins) / table_.layouts();
    return guess;
}

std::optional<Guess> BestGuesser::guess(KnownBoard& known, const LayoutCount& counts) {
    if (!counts.complete() || known.covered_cells() == 0) return safest_guess(known, counts);
    if (limits_.forced_guesses) {
        if (const auto guess = forced_guess(known, counts)) return guess;
        if (const auto guess = sealed_component_guess(known, counts)) return guess;
    }
    if (const auto guess = endgame_guess(known, counts)) return guess;

    const std::vector<ScoredCell>& ranking = lookahead_.rank(known, counts, limits_.lookahead);
    if (ranking.empty() || ranking[0].score == 0) return safest_guess(known, counts);
    return Guess{ranking[0].cell, Reason::lookahead, 1 - counts.risk(ranking[0].cell)};
}

}  // namespace gridpilot::minesweeper
