#include "games/minesweeper/advice.hpp"

#include <fmt/format.h>

#include <utility>

#include "board/error.hpp"
#include "board/text.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {
namespace {

template <typename Test>
std::vector<Point> cells_where(const Board& board, Test&& test) {
    std::vector<Point> cells;
    for (const Point cell : board.points()) {
        if (test(cell)) cells.push_back(cell);
    }
    return cells;
}

template <typename Test>
int count_round(const Board& board, Point cell, Test&& test) {
    int count = 0;
    board.for_each_neighbour(cell, [&](Point other) { count += test(other) ? 1 : 0; });
    return count;
}

void find_bad_flags(const Board& board, MineAdvice& advice) {
    const auto& chances = advice.analysis.probabilities;
    advice.wrong_flags = cells_where(board, [&](Point cell) {
        return board[cell] == Cell::wrong_flag || (board[cell] == Cell::flag && chances[cell] == 0.0);
    });
    const auto is_standing_flag = [&](Point cell) {
        return board[cell] == Cell::flag && chances[cell] != 0.0;
    };
    advice.overflagged = cells_where(board, [&](Point cell) {
        return is_number(board[cell]) && count_round(board, cell, is_standing_flag) > number_of(board[cell]);
    });
}

/// Of several safe cells, the one whose number will speak of the most undecided cells.
Point most_telling(const Board& board, const Analysis& analysis) {
    const auto is_undecided = [&](Point cell) {
        const double chance = analysis.probabilities[cell].value_or(0);
        return chance > 0 && chance < 1;
    };
    return std::ranges::max(analysis.decision.open, {},
                            [&](Point cell) { return count_round(board, cell, is_undecided); });
}

std::string blame_flags(const Board& board, Settings settings) {
    settings.trust_flags = false;
    MineAdvice advice{Solver(settings).analyse(board).value_or(Analysis{})};
    if (advice.analysis.probabilities.size() == board.size()) find_bad_flags(board, advice);
    if (!advice.wrong_flags.empty()) return "there is no mine at " + list_cells(advice.wrong_flags);
    if (!advice.overflagged.empty()) return "there are too many round " + list_cells(advice.overflagged);
    return "they cannot all be right";
}

/// Drops one assumption after another, to name the first that was at fault.
std::string explain_impossible(const Board& board, Settings settings) {
    settings.trust_flags = false;
    if (layout_fits(board, settings)) {
        return fmt::format("No mine layout fits the flags: {}; move them, or leave out --trust-flags.",
                           blame_flags(board, settings));
    }
    const std::optional<int> mines = std::exchange(settings.mines, std::nullopt);
    if (mines && layout_fits(board, settings)) {
        return fmt::format(
            "No layout of {} mines fits this board; give the whole board's count, flagged mines "
            "included, with --mines.",
            *mines);
    }
    settings.open_edges = {true, true, true, true};
    if (layout_fits(board, settings))
        return "No mine layout fits this board; check its numbers, or add --partial if it is part of a "
               "larger one.";
    return "No mine layout fits this board; its numbers contradict each other, so check them against the "
           "game.";
}

std::optional<Outcome> outcome_shown(const Board& board, const Analysis& analysis, const Settings& settings) {
    if (count_cells(board, Cell::wrong_flag) > 0) return Outcome::lost;
    // Some games show their mines after a win too.
    if (analysis.decision.open.empty())
        return settings.open_edges.any() ? std::nullopt : std::optional(Outcome::won);
    return count_cells(board, Cell::mine) > 0 ? std::optional(Outcome::lost) : std::nullopt;
}

}  // namespace

MineAdvice advise_on_mines(const Board& board, const Settings& settings) {
    std::optional<Analysis> analysis = Solver(settings).analyse(board);
    if (!analysis) throw Error(ExitCode::no_board, explain_impossible(board, settings));
    MineAdvice advice{std::move(*analysis)};
    Decision& decision = advice.analysis.decision;
    find_bad_flags(board, advice);
    advice.outcome = outcome_shown(board, advice.analysis, settings);
    if (advice.outcome == Outcome::lost) {
        decision.open.clear();
        decision.guess = false;
        advice.reason = "This game is over: it was lost.";
    } else if (advice.outcome == Outcome::won) {
        advice.reason = "This game is over: it is won, with every safe cell open.";
    } else if (decision.open.empty()) {
        advice.reason = "Nothing is left to open in this part of the board.";
    } else {
        advice.best_move = most_telling(board, advice.analysis);
        advice.reason = explain(decision);
    }
    return advice;
}

}  // namespace gridpilot::minesweeper
