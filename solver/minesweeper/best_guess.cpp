#include "solver/minesweeper/best_guess.hpp"

#include <algorithm>
#include <cmath>

#include "solver/minesweeper/forced_guess.hpp"
#include "solver/minesweeper/safest.hpp"

namespace gridpilot::minesweeper {

SearchLimits SearchLimits::for_effort(int effort) {
    // A million of work takes 2 to 3 ms.
    constexpr std::int64_t million = 1'000'000;
    constexpr std::array<SearchLimits, most_effort - least_effort + 1> by_effort{{
        {.lookahead = {.candidates = 8, .work = 2 * million},
         .endgame = {.exact_layouts = 200, .narrow_layouts = 3000, .narrow = {8, 1}, .work = 2 * million}},
        {.lookahead = {.candidates = 16, .finalists = 5, .depth = 2, .replies = 3, .work = 8 * million},
         .endgame = {.exact_layouts = 600, .narrow_layouts = 15'000, .narrow = {12, 2}, .work = 6 * million}},
        {.lookahead = {.candidates = 24, .finalists = 8, .depth = 2, .replies = 5, .work = 30 * million},
         .endgame =
             {.exact_layouts = 2000, .narrow_layouts = 40'000, .narrow = {16, 2}, .work = 30 * million}},
        {.lookahead = {.candidates = 24, .finalists = 8, .depth = 3, .replies = 5, .work = 150 * million},
         .endgame =
             {.exact_layouts = 5000, .narrow_layouts = 65'000, .narrow = {24, 3}, .work = 150 * million}},
    }};
    return by_effort[std::clamp(effort, least_effort, most_effort) - least_effort];
}

std::optional<Guess> BestGuesser::sealed_part_guess(const Field& field, const Census& census) {
    // The last part of a board is left to the endgame, which also tells the chance of winning.
    if (census.exact() && census.sweeps().size() == 1 && census.interior_cells() == 0) return std::nullopt;
    for (const Sweep* sweep : census.sweeps()) {
        if (!is_sealed(field, census, *sweep) || sweep->layouts()[0] > limits_.endgame.exact_layouts)
            continue;
        if (!table_.list(field, census, {&sweep, 1}, false, sweep->least_mines())) continue;
        if (const auto move = endgame_.solve(table_, {}, limits_.endgame.work))
            return Guess{move->spot, Reason::forced_guess, 1 - census.risk(move->spot)};
    }
    return std::nullopt;
}

std::optional<Guess> BestGuesser::endgame_guess(const Field& field, const Census& census) {
    if (!census.exact() || std::round(census.layouts().to_double()) > limits_.endgame.narrow_layouts)
        return std::nullopt;
    if (!table_.list(field, census, census.sweeps(), true, field.mines_left().value())) return std::nullopt;
    std::optional<EndgameMove> move;
    if (table_.layouts() <= limits_.endgame.exact_layouts)
        move = endgame_.solve(table_, {}, limits_.endgame.work);
    if (!move) move = endgame_.solve(table_, limits_.endgame.narrow, limits_.endgame.work);
    if (!move) return std::nullopt;
    Guess guess{move->spot, Reason::endgame, 1 - census.risk(move->spot)};
    if (move->proved) guess.win_chance = static_cast<double>(move->wins) / table_.layouts();
    return guess;
}

std::optional<Guess> BestGuesser::guess(Field& field, const Census& census) {
    if (!census.complete() || field.covered_cells() == 0) return safest_guess(field, census);
    if (limits_.forced_guesses) {
        if (const auto guess = forced_guess(field, census)) return guess;
        if (const auto guess = sealed_part_guess(field, census)) return guess;
    }
    if (const auto guess = endgame_guess(field, census)) return guess;

    const std::vector<Candidate>& ranking = lookahead_.rank(field, census, limits_.lookahead);
    if (ranking.empty() || ranking[0].score == 0) return safest_guess(field, census);
    return Guess{ranking[0].spot, Reason::lookahead, 1 - census.risk(ranking[0].spot)};
}

}  // namespace gridpilot::minesweeper
