#include <map>

#include "board/limits.hpp"
#include "games/snake/module.hpp"
#include "solver/snake/planner.hpp"

namespace gridpilot::snake {
namespace {

State requested_state(const JsonFields& request) {
    const auto side = [&](const std::string& name) {
        return JsonFields::required(request.number(name, 1, limits::board_side), name);
    };
    State state{.size = {side("width"), side("height")}};
    const std::vector<Point> body = JsonFields::required(request.points("body"), "body");
    state.body.assign(body.begin(), body.end());
    state.foods = JsonFields::required(request.points("food"), "food");
    state.walls = request.points("walls").value_or(std::vector<Point>{});
    state.owed = request.number("owed", 0, limits::board_cells).value_or(0);
    state.rules = {.growth = request.number("growth", 0, limits::board_cells).value_or(1),
                   .wrap = request.flag("wrap"),
                   .tail_entry = request.flag("tail_entry")};
    validate(state);
    return state;
}

}  // namespace

EngineSolver make_engine() {
    return [planners = std::make_shared<std::map<std::string, Planner>>()](
               const JsonFields& request, const std::string& strategy) -> Json {
        const State state = requested_state(request);
        Planner& planner = planners->try_emplace(strategy, strategy_named(strategy).value()).first->second;
        const bool may_be_growing = state.rules.growth > 1 && request.find("owed") == nullptr;
        return {
            {"moves",
             letters_of((may_be_growing ? planner.plan_for_any_owed(state) : planner.plan(state)).moves)}};
    };
}

}  // namespace gridpilot::snake
