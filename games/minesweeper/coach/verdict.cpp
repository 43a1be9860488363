#include "games/minesweeper/coach/verdict.hpp"

#include <fmt/format.h>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/coach/explanation.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {
namespace {

/// An estimate of the chance of winning is good to about this share of itself.
constexpr double estimate_error = 0.02;

bool is_as_good(const GuessOdds& guess, const GuessOdds& best) {
    if (!guess.win_chance || !best.win_chance) return guess.safety >= (1 - estimate_error) * best.safety;
    return *guess.win_chance >= (guess.win_is_exact ? 1 : 1 - estimate_error) * *best.win_chance;
}

void compare_with_safe_cell(const Board& board, const Settings& settings, const Analysis& analysis,
                            JudgedMove& move) {
    if (move.odds.safety > 0 && is_forced_guess(board, settings, move.odds.cell)) {
        move.verdict = Verdict::forced_guess;
        return;
    }
    const Argument simplest = arguments_for(board, settings, analysis, analysis.decision.open).front();
    move.verdict = Verdict::needless_guess;
    move.better = GuessOdds{simplest.proof.cell, 1};
    move.reason = simplest.sentence();
}

void compare_with_best_guess(const Board& board, const Settings& settings, const Decision& best,
                             JudgedMove& move) {
    std::vector<Point> cells{best.open.front()};
    if (move.odds.safety > 0 && move.odds.cell != cells[0]) cells.push_back(move.odds.cell);
    const std::vector<GuessOdds> odds = compare_guesses(board, settings, cells, 0);
    if (move.odds.safety > 0) move.odds = odds.back();
    if (move.odds.safety > 0 && (cells.size() == 1 || is_as_good(move.odds, odds.front()))) {
        move.verdict = move.odds.forced ? Verdict::forced_guess : Verdict::best_guess;
    } else if (move.odds.safety > 0 && is_forced_guess(board, settings, move.odds.cell)) {
        move.verdict = Verdict::forced_guess;
    } else {
        move.verdict = Verdict::worse_guess;
        move.better = odds.front();
    }
}

std::string describe_odds(const GuessOdds& odds) {
    if (odds.safety == 0) return "sure to be a mine";
    const std::string win = win_chance_text(odds);
    return fmt::format("{} safe{}", percent_text(odds.safety), win.empty() ? "" : " with " + win + " to win");
}

}  // namespace

std::string JudgedMove::sentence() const {
    const std::string cell = to_text(odds.cell);
    const std::string_view end = hit ? ", and it hit a mine" : "";
    if (is_first) return fmt::format("{} was the first click{}.", cell, end);
    switch (verdict) {
        case Verdict::safe:
            return fmt::format("{} was proved safe{}.", cell,
                               hit ? ", yet it hit a mine: check the count" : "");
        case Verdict::forced_guess:
            return fmt::format("{} was a forced guess, {}{}.", cell, describe_odds(odds), end);
        case Verdict::best_guess:
            return fmt::format("{} was the best guess, {}{}.", cell, describe_odds(odds), end);
        case Verdict::worse_guess:
            return fmt::format("{} was a worse guess, {}{}. The best was {}, {}.", cell, describe_odds(odds),
                               end, to_text(better.value().cell), describe_odds(better.value()));
        case Verdict::needless_guess:
            return fmt::format("{} was a guess while a safe cell was there, {}{}. {}", cell,
                               describe_odds(odds), end, reason);
    }
    return {};
}

void to_json(Json& json, const JudgedMove& move) {
    json = {{"cell", move.odds.cell},
            {"verdict", verdict_words.at(static_cast<std::size_t>(move.verdict))},
            {"hit", move.hit},
            {"safety", move.odds.safety},
            {"win_chance", or_null(move.odds.win_chance)},
            {"better", move.better ? Json(move.better->cell) : Json()},
            {"text", move.sentence()}};
}

std::optional<JudgedMove> judge_move(const Board& board, const Settings& settings,
                                     const std::vector<Point>& cells) {
    const std::optional<Analysis> analysis = Solver(settings).analyse(board);
    if (!analysis || analysis->decision.open.empty()) return std::nullopt;
    const Decision& best = analysis->decision;
    const auto risk_of = [&](Point cell) { return analysis->probabilities[cell].value_or(0); };
    const bool has_best = std::ranges::count(cells, best.open.front()) > 0;
    const Point cell = has_best ? best.open.front() : *std::ranges::min_element(cells, {}, risk_of);
    JudgedMove move{.odds = {cell, 1 - risk_of(cell)}, .is_first = count_open(board) == 0};
    if (move.is_first) {
        move.verdict = best.guess ? Verdict::best_guess : Verdict::safe;
        move.odds.safety = best.safety;
    } else if (best.guess) {
        compare_with_best_guess(board, settings, best, move);
    } else if (risk_of(cell) > 0) {
        compare_with_safe_cell(board, settings, *analysis, move);
    }
    return move;
}

}  // namespace gridpilot::minesweeper
