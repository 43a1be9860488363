#include "games/minesweeper/coach/advice_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/grid_text.hpp"

namespace gridpilot::minesweeper {
namespace {

/// The safest cells to guess, safest first.
std::string list_safest(const Board& board, const Analysis& analysis) {
    constexpr std::size_t most_listed = 5;
    std::vector<std::pair<double, Point>> cells;
    for (const Point cell : board.points()) {
        const double chance = analysis.probabilities[cell].value_or(1);
        if (chance < 1) cells.emplace_back(chance, cell);
    }
    std::ranges::stable_sort(cells, {}, &std::pair<double, Point>::first);
    cells.resize(std::min(cells.size(), most_listed));
    std::vector<std::string> items;
    for (const auto& [chance, cell] : cells)
        items.push_back(fmt::format("{} {:.1f}%", to_text(cell), chance * 100));
    return fmt::format("Lowest chances of a mine: {}.\n", fmt::join(items, ", "));
}

std::string describe_count(const std::optional<MineCount>& count, bool exact) {
    if (!count) return "The mine count is unknown, so the chances are estimates; give it with --mines.\n";
    std::string_view source;
    if (count->source == MineCount::Source::counter) source = ", by the game's counter";
    if (count->source == MineCount::Source::standard_size)
        source = ", as usual for this size (--mines changes it)";
    return fmt::format("Mines in all: {}{}.{}\n", count->mines, source,
                       exact ? "" : " The chances are estimates.");
}

Json json_of_outcome(const MineAdvice& advice) {
    return advice.outcome ? Json(name_of(*advice.outcome)) : Json();
}

}  // namespace

Json json_of_advice(const MineAdvice& advice, const Board& board, std::optional<int> mines) {
    const Decision& decision = advice.analysis.decision;
    Json probabilities = Json::array();
    for (const Point cell : board.points()) {
        if (cell.x == 0) probabilities.push_back(Json::array());
        const std::optional<double> chance = advice.analysis.probabilities[cell];
        probabilities.back().push_back(chance ? Json(*chance) : Json());
    }
    return {{"game", Game::minesweeper.name},
            {"open", decision.open},
            {"mines", decision.mines},
            {"guess", decision.guess},
            {"exact", decision.exact},
            {"probabilities", std::move(probabilities)},
            {"best", or_null(advice.best_move)},
            {"reason", advice.reason},
            {"wrong_flags", advice.wrong_flags},
            {"overflagged", advice.overflagged},
            {"total_mines", or_null(mines)},
            {"result", json_of_outcome(advice)},
            {"unread", cells_showing(board, Cell::unknown)},
            {"grid", to_rows(board)}};
}

std::string headline_of(const MineAdvice& advice) {
    if (!advice.best_move) return advice.reason;
    return fmt::format("{} {}. {}", advice.analysis.decision.guess ? "Guess" : "Open",
                       to_text(*advice.best_move), advice.reason);
}

std::string describe_advice(const MineAdvice& advice, const Board& board,
                            const std::optional<MineCount>& count) {
    const Decision& decision = advice.analysis.decision;
    std::string text = headline_of(advice) + '\n';
    if (advice.outcome) return text;
    if (decision.open.size() > 1) text += fmt::format("Safe: {}.\n", list_cells(decision.open));
    if (decision.guess) text += list_safest(board, advice.analysis);
    std::vector<Point> unflagged = decision.mines;
    std::erase_if(unflagged, [&](Point cell) { return board[cell] == Cell::flag; });
    if (!unflagged.empty()) text += fmt::format("Mines to flag: {}.\n", list_cells(unflagged));
    if (!advice.wrong_flags.empty())
        text += fmt::format("Wrong flags, on cells that are safe: {}.\n", list_cells(advice.wrong_flags));
    if (!advice.overflagged.empty())
        text += fmt::format("A flag is wrong, for there are too many round {}.\n",
                            list_cells(advice.overflagged));
    return text + describe_count(count, decision.exact);
}

Advice without_spoilers(const MineAdvice& advice, const Board& board) {
    const bool guess = advice.analysis.decision.guess;
    Marks marks{.caption = advice.reason};
    if (advice.best_move) {
        marks.has_safe_move = !guess;
        marks.caption = guess ? "No cell is sure to be safe; you have to guess." : "There is a safe move.";
        if (guess && count_cells(board, Cell::unknown) > 0)
            marks.caption = "No cell in sight is sure to be safe, but some are hidden.";
    }
    return {marks,
            {{"game", Game::minesweeper.name},
             {"safe_move", marks.has_safe_move.value_or(false)},
             {"guess", guess},
             {"reason", marks.caption},
             {"result", json_of_outcome(advice)},
             {"grid", to_rows(board)}},
            marks.caption + '\n'};
}

}  // namespace gridpilot::minesweeper
