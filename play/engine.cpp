#include "play/engine.hpp"

#include <fmt/format.h>

namespace gridpilot {

std::string Engine::answer(std::string_view request) {
    const auto refusal = [](const std::string& sentence) { return json_line({{"error", sentence}}); };
    if (request.size() > longest_request)
        return refusal("The request is longer than 4 MB; send one board a line.");
    try {
        return json_line(solve(JsonFields(parse_object(request))));
    } catch (const JsonError& problem) {
        return refusal(
            fmt::format("The request cannot be used, because {}; {}.", problem.what(), problem.advice));
    } catch (const Error& problem) {
        return refusal(problem.what());
    } catch (const std::bad_alloc&) {
        solvers_.clear();
        return refusal("There is not enough memory for this request; try a smaller board.");
    }
}

Json Engine::solve(const JsonFields& request) {
    std::vector<std::string_view> names;
    for (const GameModule* game : game_modules()) {
        if (game->make_engine) names.push_back(game->game.name);
    }
    const std::string_view name = names[JsonFields::required(request.choice("game", names), "game")];
    const GameModule& game = module_of(game_named(name).value());
    EngineSolver& solver = solvers_[name];
    if (!solver) solver = game.make_engine();
    const std::vector<std::string_view> strategies(game.strategies.begin(), game.strategies.end());
    return solver(request, game.strategies[request.choice("strategy", strategies).value_or(0)]);
}

}  // namespace gridpilot
