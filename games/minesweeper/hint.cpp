#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "games/minesweeper/advice.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "games/minesweeper/module.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::minesweeper {
namespace {

std::optional<MineCount> count_for_hint(const Json& flags, const Observation& seen) {
    const std::optional<int> stated =
        flags.contains("mines") ? value_at<int>(flags, "mines") : seen.stated_mines;
    if (stated) return MineCount{*stated};
    // Part of a board has no standard size, and its counter takes off flags that are out of sight.
    if (flags.value("partial", false) || !seen.detection) return std::nullopt;
    return count_mines(std::nullopt, seen.image, *seen.detection, seen.reading.board);
}

/// Where the picture shows the board's frame, the board ends; if it seems to on every side, the user knows
/// better.
Sides open_edges_of(const Observation& seen) {
    if (seen.detection && seen.detection->cut_off.any()) return seen.detection->cut_off;
    return {true, true, true, true};
}

Settings settings_for_hint(const std::string& strategy, const Json& flags, const Observation& seen) {
    Settings settings{.strategy = strategy_named(strategy).value(),
                      .effort = flags.value("effort", default_effort),
                      .trust_flags = flags.value("trust_flags", false)};
    if (seen.profile != nullptr) settings.first_click = seen.profile->minesweeper.first_click;
    if (const auto rule = value_at<std::string>(flags, "first_click"))
        settings.first_click = first_click_named(*rule).value();
    if (flags.value("partial", false)) settings.open_edges = open_edges_of(seen);
    return settings;
}

/// Whether one mine stands out in colour from all the others, as on a red ground.
bool marks_one_mine(const Observation& seen) {
    constexpr double clearly_different =
        50;  // In levels of a cell's mean colour; a checkerboard differs by 20.
    std::vector<cv::Scalar> colours;
    for (const Point cell : cells_showing(seen.reading.board, Cell::mine))
        colours.push_back(
            cv::mean(crop(seen.image, seen.detection->geometry.bounds_of(cell))).mul({1, 1, 1, 0}));
    const auto others_unlike = [&](const cv::Scalar& colour) {
        return std::ranges::count_if(
            colours, [&](const cv::Scalar& other) { return cv::norm(colour - other) > clearly_different; });
    };
    return colours.size() > 2 && std::ranges::count(colours, 1, others_unlike) == std::ssize(colours) - 1;
}

EndClues end_clues(const Observation& seen, const std::optional<MineCount>& count) {
    return {.hit_shows = seen.detection && marks_one_mine(seen),
            .may_want_flags =
                seen.profile && seen.profile->minesweeper.flags_to_win.value_or(seen.detection.has_value()),
            .count_is_assumed = count && count->source == MineCount::Source::standard_size,
            .cut_off = seen.detection && seen.detection->cut_off.any()};
}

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
            {"result", advice.outcome ? Json(name_of(*advice.outcome)) : Json()},
            {"grid", to_rows(board)}};
}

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

std::string describe_advice(const MineAdvice& advice, const Board& board,
                            const std::optional<MineCount>& count) {
    const Decision& decision = advice.analysis.decision;
    std::string text = advice.reason + '\n';
    if (advice.outcome) return text;
    if (advice.best_move)
        text = fmt::format("{} {}. {}", decision.guess ? "Guess" : "Open", to_text(*advice.best_move), text);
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

}  // namespace

Advice advise(const Observation& seen, const std::string& strategy, const Json& flags) {
    const Board& board = seen.reading.board;
    Settings settings = settings_for_hint(strategy, flags, seen);
    const std::optional<MineCount> count = count_for_hint(flags, seen);
    if (count) settings.mines = count->mines;
    if (!flags.value("partial", false))
        warn_if_cut_off(seen, "if it does, add --partial, or cells there may wrongly be called safe");
    const MineAdvice advice = advise_on_mines(board, settings, end_clues(seen, count));
    Marks marks{.best_move = advice.best_move};
    if (!advice.outcome) marks.mine_chances = advice.analysis.probabilities;
    return {marks, json_of_advice(advice, board, settings.mines), describe_advice(advice, board, count)};
}

}  // namespace gridpilot::minesweeper
