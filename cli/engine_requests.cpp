#include "cli/engine_requests.hpp"

#include <nlohmann/json.hpp>

#include "board/error.hpp"
#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "cli/engine_fields.hpp"

namespace gridpilot::cli {
namespace {

constexpr int most_requested_cells = limits::board_side * limits::board_side;

Board requested_board(const RequestFields& fields) {
    const std::vector<std::string> rows = RequestFields::required(fields.rows("grid"), "grid");
    std::string text;
    for (const std::string& row : rows) text.append(row) += '\n';
    Position position = parse_position(text, "grid", Game::minesweeper);
    // A position file may have blank lines and a mine count, but here they would shift the rows of the
    // answer.
    if (position.mines || position.board.height() != std::ssize(rows))
        RequestFields::refuse("grid", "exactly one row of cells in each string");
    return std::move(position.board);
}

minesweeper::Settings requested_settings(const RequestFields& fields) {
    const std::string rule = fields.choice("first_click", {"safe", "opening", "any"}).value_or("safe");
    const std::string strategy = fields.choice("strategy", minesweeper::strategy_names()).value_or("best");
    return {.mines = fields.number("mines", 0, most_requested_cells),
            .first_click = rule == "safe"  ? FirstClick::safe
                           : rule == "any" ? FirstClick::any
                                           : FirstClick::opening,
            .strategy = minesweeper::strategy_named(strategy).value(),
            .effort = fields.number("effort", minesweeper::least_effort, minesweeper::most_effort)
                          .value_or(minesweeper::default_effort),
            .trust_flags = fields.flag("trust_flags").value_or(false)};
}

bool same_requested_settings(const minesweeper::Settings& a, const minesweeper::Settings& b) {
    return a.mines == b.mines && a.first_click == b.first_click && a.strategy == b.strategy &&
           a.effort == b.effort && a.trust_flags == b.trust_flags;
}

snake::State requested_state(const RequestFields& fields) {
    const auto side = [&](const std::string& name) {
        return RequestFields::required(fields.number(name, 1, limits::board_side), name);
    };
    snake::State state{.size = {side("width"), side("height")}};
    const std::vector<Point> body = RequestFields::required(fields.points("body"), "body");
    state.body.assign(body.begin(), body.end());
    state.foods = RequestFields::required(fields.points("food"), "food");
    state.walls = fields.points("walls").value_or(std::vector<Point>{});
    state.owed = fields.number("owed", 0, most_requested_cells).value_or(0);
    state.rules = {.growth = fields.number("growth", 0, most_requested_cells).value_or(1),
                   .wrap = fields.flag("wrap").value_or(false),
                   .tail_entry = fields.flag("tail_entry").value_or(false)};
    snake::validate(state);
    return state;
}

nlohmann::ordered_json answer_cells(const std::vector<Point>& cells) {
    auto list = nlohmann::ordered_json::array();
    for (const Point cell : cells) list.push_back({cell.x, cell.y});
    return list;
}

nlohmann::ordered_json answer_with(const std::optional<minesweeper::Decision>& decision) {
    if (!decision)
        throw Error(ExitCode::no_board, "No mine layout fits this grid; check its numbers and `mines`.");
    return {{"open", answer_cells(decision->open)},
            {"mines", answer_cells(decision->mines)},
            {"guess", decision->guess},
            {"exact", decision->exact}};
}

nlohmann::ordered_json answer_with(const snake::Plan& plan) {
    std::string letters;
    for (const Direction move : plan.moves) letters += letter_of(move);
    return {{"moves", letters}};
}

}  // namespace

std::string Engine::answer(std::string_view request) {
    nlohmann::ordered_json reply;
    try {
        if (request.size() > longest_request)
            throw Error(ExitCode::bad_input, "The request is longer than 4 MB; send one board a line.");
        const RequestFields fields(request);
        const std::string game =
            RequestFields::required(fields.choice("game", {"minesweeper", "snake"}), "game");
        reply = game == "snake" ? answer_with(plan(fields)) : answer_with(decide(fields));
    } catch (const Error& problem) {
        reply = {{"error", problem.what()}};
    } catch (const std::bad_alloc&) {
        *this = Engine();
        reply = {{"error", "There is not enough memory for this request; try a smaller board."}};
    }
    return reply.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<minesweeper::Decision> Engine::decide(const RequestFields& fields) {
    const Board board = requested_board(fields);
    const minesweeper::Settings settings = requested_settings(fields);
    if (!minesweeper_ || !same_requested_settings(minesweeper_->settings(), settings))
        minesweeper_.emplace(settings);
    return minesweeper_->decide(board);
}

snake::Plan Engine::plan(const RequestFields& fields) {
    const snake::State state = requested_state(fields);
    const snake::Strategy strategy =
        snake::strategy_named(fields.choice("strategy", snake::strategy_names()).value_or("best")).value();
    std::optional<snake::Planner>& planner = planners_[static_cast<std::size_t>(strategy)];
    if (!planner) planner.emplace(strategy);
    const bool may_be_growing = state.rules.growth > 1 && fields.find("owed") == nullptr;
    return may_be_growing ? planner->plan_for_any_owed(state) : planner->plan(state);
}

}  // namespace gridpilot::cli
