#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <array>

#include "board/error.hpp"
#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "games/snake/module.hpp"
#include "play/game_result.hpp"
#include "solver/snake/hint.hpp"
#include "solver/snake/picture.hpp"

namespace gridpilot::snake {
namespace {

struct SnakeAdvice {
    Hint hint;
    std::optional<Point> head;  ///< Nothing once the board is full.
    bool certain = true;
};

std::optional<Point> parse_head(const std::optional<std::string>& text) {
    if (!text) return std::nullopt;
    if (const std::optional<Point> head = parse_point(*text)) return head;
    throw Error(ExitCode::bad_input,
                fmt::format("--head takes a column and a row, counted from 0, not `{}`; try --head 4,7.",
                            printable(*text)));
}

SnakeRules rules_for_hint(const Json& flags, const Observation& seen) {
    SnakeRules rules = seen.profile != nullptr ? seen.profile->snake.movement : SnakeRules{};
    rules.growth = flags.value("growth", rules.growth);
    rules.wrap = rules.wrap || flags.value("wrap", false);
    rules.tail_entry = rules.tail_entry || flags.value("tail_entry", false);
    return rules;
}

SnakeAdvice advise_on_snake(Strategy strategy, const Json& flags, const Observation& seen) {
    const std::optional<Point> head = parse_head(value_at<std::string>(flags, "head"));
    const Board& board = seen.reading.board;
    if (count_cells(board, Cell::empty) + count_cells(board, Cell::food) == 0)
        return {{.reason = "This game is over: it is won, with the whole board filled."}};
    try {
        const PicturedState pictured = state_from_picture(board, rules_for_hint(flags, seen), head);
        return {hint_for(pictured.state, strategy), pictured.state.body.front(), pictured.certain};
    } catch (const HeadError& error) {
        throw Error(error.code(), std::string(error.what()) + "; say which with --head X,Y.");
    }
}

Json json_of_advice(const SnakeAdvice& advice, const Board& board) {
    const Hint& hint = advice.hint;
    return {{"game", Game::snake.name},
            {"moves", letters_of(hint.plan.moves)},
            {"head", or_null(advice.head)},
            {"route", hint.route},
            {"escape_routes", hint.escape_routes},
            {"choke_cells", hint.choke_cells},
            {"certain", advice.certain},
            {"reason", hint.reason},
            {"result", advice.head ? Json() : Json(name_of(Outcome::won))},
            {"grid", to_rows(board)}};
}

std::string describe_advice(const SnakeAdvice& advice) {
    constexpr std::array ways{"up", "right", "down", "left"};
    const Hint& hint = advice.hint;
    if (hint.plan.moves.empty()) return hint.reason + '\n';
    std::string text = fmt::format("Go {}. {}\nMoves: {}\n", ways[static_cast<int>(hint.plan.moves.front())],
                                   hint.reason, letters_of(hint.plan.moves));
    if (!hint.escape_routes.empty())
        text += fmt::format("Separate escape routes to the tail: {}.\n", hint.escape_routes.size());
    if (!hint.choke_cells.empty()) text += fmt::format("Choke cells: {}.\n", list_cells(hint.choke_cells));
    return text;
}

}  // namespace

Advice advise(const Observation& seen, const std::string& strategy, const Json& flags) {
    warn_if_cut_off(seen);
    const SnakeAdvice advice = advise_on_snake(strategy_named(strategy).value(), flags, seen);
    if (!advice.certain)
        spdlog::warn(
            "The body lies against itself, so one picture cannot show its order; this hint takes the "
            "likeliest.");
    if (advice.hint.no_cycle) spdlog::warn("{}", *advice.hint.no_cycle);

    Marks marks{.route = advice.hint.route,
                .escape_routes = advice.hint.escape_routes,
                .choke_cells = advice.hint.choke_cells};
    if (advice.head) marks.route.insert(marks.route.begin(), *advice.head);
    return {marks, json_of_advice(advice, seen.reading.board), describe_advice(advice)};
}

}  // namespace gridpilot::snake
