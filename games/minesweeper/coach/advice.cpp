#include "games/minesweeper/coach/advice.hpp"

#include <fmt/format.h>

#include <utility>

#include "board/error.hpp"
#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {
namespace {

void find_bad_flags(const Board& board, MineAdvice& advice) {
    const auto& chances = advice.analysis.probabilities;
    advice.wrong_flags = board.points_where([&](Point cell) {
        return board[cell] == Cell::wrong_flag || (board[cell] == Cell::flag && chances[cell] == 0.0);
    });
    Board standing = board;
    for (const Point cell : advice.wrong_flags) standing[cell] = Cell::covered;
    advice.overflagged = board.points_where([&](Point cell) {
        return is_number(board[cell]) &&
               count_neighbours(standing, cell, Cell::flag) > number_of(board[cell]);
    });
}

/// Of several safe cells, one with the simplest proof: that whose number will speak of the most undecided
/// cells.
Argument best_argument(const Board& board, const Settings& settings, const Analysis& analysis) {
    const std::vector<Argument> arguments = arguments_for(board, settings, analysis, analysis.decision.open);
    const auto is_undecided = [](std::optional<double> chance) { return chance > 0.0 && chance < 1.0; };
    return *std::ranges::min_element(arguments, {}, [&](const Argument& argument) {
        const Proof& proof = argument.proof;
        return std::pair(proof.difficulty(),
                         -analysis.probabilities.count_neighbours(proof.cell, is_undecided));
    });
}

/// A hidden cell may be safe to open, or show the number that settles the rest.
std::string doubt_guess(const Decision& decision, const std::vector<Point>& hidden) {
    return fmt::format(
        "No cell in sight is sure to be safe; this one is about {} safe, but first bring {} into sight.",
        percent_text(decision.safety), list_cells(hidden));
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

/// The verdict on a board with no cell left to open.
void judge_finished(const Board& board, Settings settings, const EndClues& clues, MineAdvice& advice) {
    const bool trusted = std::exchange(settings.trust_flags, false);
    if (shows_mines(board)) {
        advice.outcome = Outcome::stopped;
        advice.reason =
            "This game is over, but a win and a loss can both uncover every cell; see what the game says.";
    } else if (count_cells(board, Cell::unknown) > 0) {
        advice.reason = "Nothing is left to open among the cells that could be read.";
    } else if (settings.open_edges.any() || clues.cut_off) {
        advice.reason = "Nothing is left to open in this part of the board.";
    } else if (count_open(board) == board.size().area()) {
        advice.reason = "Nothing is left to open, and the board has no mine.";
    } else if (trusted && !Solver(settings).decide(board).value().open.empty()) {
        advice.reason =
            "Nothing is left to open if every flag is right; leave out --trust-flags to check them.";
    } else if (clues.count_is_assumed && !walled_in_cells(board).empty()) {
        advice.reason =
            "Nothing is left to open if the board has the usual number of mines; give it with --mines.";
    } else if (clues.may_want_flags &&
               count_open(board) + count_cells(board, Cell::flag) < board.size().area()) {
        advice.reason = "Every safe cell is open; flag the mines that are left, if the game has not ended.";
    } else {
        advice.outcome = Outcome::won;
        advice.reason = "This game is over: it is won, with every safe cell open.";
    }
}

}  // namespace

MineAdvice advise_on_mines(const Board& board, const Settings& settings, const EndClues& clues) {
    std::optional<Analysis> analysis = Solver(settings).analyse(board);
    if (!analysis) throw Error(ExitCode::no_board, explain_impossible(board, settings));
    MineAdvice advice{std::move(*analysis)};
    Decision& decision = advice.analysis.decision;
    const std::vector<Point> hidden = cells_showing(board, Cell::unknown);
    for (const Point cell : hidden) advice.analysis.probabilities[cell].reset();
    find_bad_flags(board, advice);
    if (clues.hit || count_cells(board, Cell::wrong_flag) > 0 ||
        (shows_mines(board) && !decision.open.empty())) {
        decision.open.clear();
        decision.guess = false;
        advice.outcome = Outcome::lost;
        advice.reason = "This game is over: it was lost.";
    } else if (decision.open.empty()) {
        judge_finished(board, settings, clues, advice);
    } else {
        if (advice.analysis.probabilities[decision.open.front()] == 0.0)
            advice.argument = best_argument(board, settings, advice.analysis);
        advice.best_move = advice.argument ? advice.argument->proof.cell : decision.open.front();
        advice.reason = decision.guess && !hidden.empty() ? doubt_guess(decision, hidden) : explain(decision);
    }
    return advice;
}

}  // namespace gridpilot::minesweeper
