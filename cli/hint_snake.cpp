#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <array>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "cli/board_view.hpp"
#include "cli/hint.hpp"
#include "cli/terminal.hpp"
#include "games/minesweeper/advice.hpp"
#include "play/json.hpp"
#include "solver/snake/hint.hpp"
#include "solver/snake/picture.hpp"

namespace gridpilot::cli {
namespace {

struct SnakeAdvice {
    snake::Hint hint;
    std::optional<Point> head;  ///< Nothing once the board is full.
    bool certain = true;
};

/// "4,7", or "[4, 7]" as messages print it.
std::optional<Point> parse_head(std::optional<std::string> text) {
    if (!text) return std::nullopt;
    const std::string given = printable(*text);
    std::erase_if(*text, [](char c) { return c == '[' || c == ']' || c == ' '; });
    const std::vector<std::string_view> parts = split(*text, ',');
    const auto x = parts.size() == 2 ? parse_int(parts[0]) : std::nullopt;
    const auto y = parts.size() == 2 ? parse_int(parts[1]) : std::nullopt;
    if (x && y) return Point{*x, *y};
    throw Error(
        ExitCode::bad_input,
        fmt::format("--head takes a column and a row, counted from 0, not `{}`; try --head 4,7.", given));
}

SnakeRules rules_for_hint(const HintFlags& flags, const Observation& seen) {
    SnakeRules rules = seen.profile != nullptr ? seen.profile->snake.movement : SnakeRules{};
    rules.growth = flags.growth.value_or(rules.growth);
    rules.wrap = rules.wrap || flags.wrap;
    rules.tail_entry = rules.tail_entry || flags.tail_entry;
    return rules;
}

SnakeAdvice advise_on_snake(const HintFlags& flags, const Observation& seen) {
    const auto strategy = snake::strategy_named(lower_case(flags.strategy.value_or("best")));
    if (!strategy) {
        throw Error(ExitCode::bad_input,
                    fmt::format("`{}` is no snake strategy; use best, cycle, shortcut or flow.",
                                printable(flags.strategy.value_or(""))));
    }
    const std::optional<Point> head = parse_head(flags.head);
    const Board& board = seen.reading.board;
    if (count_cells(board, Cell::empty) + count_cells(board, Cell::food) == 0)
        return {{.reason = "This game is over: it is won, with the whole board filled."}};
    const snake::PicturedState pictured = snake::state_from_picture(board, rules_for_hint(flags, seen), head);
    return {snake::hint_for(pictured.state, *strategy), pictured.state.body.front(), pictured.certain};
}

std::string letters_of_plan(const snake::Plan& plan) {
    std::string letters;
    for (const Direction move : plan.moves) letters += letter_of(move);
    return letters;
}

Json json_of_advice(const SnakeAdvice& advice, const Board& board) {
    const snake::Hint& hint = advice.hint;
    return {{"game", name_of(Game::snake)},
            {"moves", letters_of_plan(hint.plan)},
            {"head", advice.head ? Json(*advice.head) : Json()},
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
    const snake::Hint& hint = advice.hint;
    if (hint.plan.moves.empty()) return hint.reason + '\n';
    std::string text = fmt::format("Go {}. {}\nMoves: {}\n", ways[static_cast<int>(hint.plan.moves.front())],
                                   hint.reason, letters_of_plan(hint.plan));
    if (!hint.escape_routes.empty())
        text += fmt::format("Separate escape routes to the tail: {}.\n", hint.escape_routes.size());
    if (!hint.choke_cells.empty()) text += fmt::format("Choke cells: {}.\n", list_cells(hint.choke_cells));
    return text;
}

}  // namespace

void hint_snake(const HintFlags& flags, const Observation& seen) {
    const Board& board = seen.reading.board;
    if (seen.detection && seen.detection->cut_off.any())
        spdlog::warn("The board may go on past {}; take in its frame to be sure.",
                     name_edges(seen.detection->cut_off));
    const SnakeAdvice advice = advise_on_snake(flags, seen);
    if (!advice.certain)
        spdlog::warn(
            "The body lies against itself, so one picture cannot show its order; this hint takes the "
            "likeliest.");
    if (advice.hint.no_cycle) spdlog::warn("{}", *advice.hint.no_cycle);

    Marks marks{.route = advice.hint.route,
                .escape_routes = advice.hint.escape_routes,
                .choke_cells = advice.hint.choke_cells};
    if (advice.head) marks.route.insert(marks.route.begin(), *advice.head);
    save_annotation(flags.observation, seen, marks);
    print_result(flags.observation.json
                     ? json_line(json_of_advice(advice, board))
                     : marked_view(board, marks, stdout_takes_colour()) + '\n' + describe_advice(advice));
}

}  // namespace gridpilot::cli
