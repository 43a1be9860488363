#include "games/minesweeper/coach/game_summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/minesweeper/boards.hpp"
#include "solver/minesweeper/solver.hpp"
#include "solver/minesweeper/three_bv.hpp"

namespace gridpilot::minesweeper {
namespace {

using Layout = Grid<bool>;

/// Most games show every mine after a loss, but for those under flags.
std::optional<Layout> shown_layout(const Board& board, std::optional<int> total) {
    Layout mines(board.size());
    for (const Point cell : board.points())
        mines[cell] = board[cell] == Cell::mine || board[cell] == Cell::flag;
    const auto is_unmet = [&](Point cell) {
        return is_number(board[cell]) &&
               mines.count_neighbours(cell, std::identity()) != number_of(board[cell]);
    };
    const bool are_all = total ? std::count(mines.begin(), mines.end(), true) == *total
                               : shows_several_mines(board) && count_cells(board, Cell::unknown) == 0;
    return are_all && board.points_where(is_unmet).empty() ? std::optional(mines) : std::nullopt;
}

std::optional<Layout> proved_layout(const Board& board, std::optional<int> total) {
    const auto analysis = Solver({.mines = total, .strategy = Strategy::safest}).analyse(board);
    if (!analysis) return std::nullopt;
    Layout mines(board.size());
    for (const Point cell : board.points()) {
        const double chance = analysis->probabilities[cell].value_or(0);
        if (chance > 0 && chance < 1) return std::nullopt;
        mines[cell] = chance == 1;
    }
    return mines;
}

struct Blame {
    std::optional<bool> avoidable;
    std::string sentence;
};

Blame blame_for_loss(const ReviewedGame& game, const std::optional<Layout>& layout) {
    const auto by_safe_cell = [](Point cell) {
        return Blame{true,
                     fmt::format("The loss could have been avoided: {} was sure to be safe.", to_text(cell))};
    };
    if (game.unused_safe_cell) return by_safe_cell(*game.unused_safe_cell);
    if (game.moves.empty() || !game.moves.back().hit || game.moves.back().verdict == Verdict::safe)
        return {std::nullopt, "The pictures do not show whether the loss could have been avoided."};
    const JudgedMove& fatal = game.moves.back();
    if (!fatal.better) return {false, "The loss could not have been avoided: it was bad luck."};
    const Point better = fatal.better->cell;
    if (fatal.verdict == Verdict::needless_guess) return by_safe_cell(better);
    if (!layout)
        return {std::nullopt,
                fmt::format("The loss might have been avoided by the best guess, {}.", to_text(better))};
    if ((*layout)[better]) {
        return {false,
                fmt::format("The loss could not have been avoided: the best guess, {}, was a mine too.",
                            to_text(better))};
    }
    return {true, fmt::format("The loss could have been avoided: the best guess, {}, was no mine.",
                              to_text(better))};
}

std::string tally_verdicts(const std::vector<JudgedMove>& moves, Json& json) {
    constexpr std::array<std::string_view, verdict_words.size()> nouns{
        "safe move", "forced guess", "best guess", "worse guess", "needless guess"};
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < nouns.size(); ++i) {
        const auto count = std::ranges::count(moves, static_cast<Verdict>(i), &JudgedMove::verdict);
        json["verdicts"][std::string(verdict_words[i])] = count;
        if (count > 0) parts.push_back(counted(count, nouns[i]));
    }
    return parts.empty() ? "no move seen" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string measure_efficiency(const ReviewedGame& game, const std::optional<Layout>& layout, Json& json) {
    json.update({{"3bv", nullptr},
                 {"3bv_solved", nullptr},
                 {"clicks", game.clicks},
                 {"clicks_exact", game.clicks_are_exact},
                 {"efficiency", nullptr}});
    const std::string clicks = counted(game.clicks, "click") + (game.clicks_are_exact ? "" : " seen");
    if (!layout) return fmt::format("{}; the 3BV is unknown, as not every mine shows.", clicks);
    const int whole = three_bv_left(*layout, Board(game.last.size(), Cell::covered));
    const int left = game.outcome == Outcome::won ? 0 : three_bv_left(*layout, game.played);
    const int solved = three_bv_left(*layout, game.first) - left;
    json.update({{"3bv", whole}, {"3bv_solved", solved}});
    if (game.clicks == 0) return fmt::format("3BV {}.", whole);
    const double efficiency = 1.0 * solved / game.clicks;
    json["efficiency"] = rounded(efficiency);
    return fmt::format("3BV {}{}; {}; efficiency {:.0f}%.", whole,
                       solved == whole ? "" : fmt::format(", of which {} solved here", solved), clicks,
                       100 * efficiency);
}

}  // namespace

void add_summary(const ReviewedGame& game, Review& review) {
    std::optional<Layout> layout = shown_layout(game.last, game.mines);
    if (!layout) layout = proved_layout(game.last, game.mines);
    Json json{{"result", game.outcome ? Json(name_of(*game.outcome)) : Json()}, {"avoidable", nullptr}};
    const std::string_view result = !game.outcome                   ? "Not seen to end"
                                    : game.outcome == Outcome::won  ? "Won"
                                    : game.outcome == Outcome::lost ? "Lost"
                                                                    : "Over";
    review.summary.push_back(fmt::format("{}, with {}.", result, tally_verdicts(game.moves, json)));
    if (game.outcome == Outcome::lost) {
        const Blame blame = blame_for_loss(game, layout);
        json["avoidable"] = or_null(blame.avoidable);
        review.summary.push_back(blame.sentence);
    }
    review.summary.push_back(measure_efficiency(game, layout, json));
    json["text"] = fmt::format("{}", fmt::join(review.summary, " "));
    review.json["summary"] = std::move(json);
}

}  // namespace gridpilot::minesweeper
