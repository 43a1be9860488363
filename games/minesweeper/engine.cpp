#include "board/limits.hpp"
#include "games/minesweeper/module.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {

EngineSolver make_engine() {
    return [solver = std::make_shared<std::optional<Solver>>()](const JsonFields& request,
                                                                const std::string& strategy) -> Json {
        const Board board = request.board("grid", Game::minesweeper);
        const std::optional<std::size_t> rule = request.choice("first_click", first_click_words);
        const Settings settings{
            .mines = request.number("mines", 0, limits::board_cells),
            .first_click = rule ? static_cast<FirstClick>(*rule) : FirstClick::safe,
            .strategy = strategy_named(strategy).value(),
            .effort = request.number("effort", least_effort, most_effort).value_or(default_effort),
            .trust_flags = request.flag("trust_flags")};
        if (!*solver || (*solver)->settings() != settings) solver->emplace(settings);
        const std::optional<Decision> decision = (*solver)->decide(board);
        if (!decision)
            throw Error(ExitCode::no_board, "No mine layout fits this grid; check its numbers and `mines`.");
        return {{"open", decision->open},
                {"mines", decision->mines},
                {"guess", decision->guess},
                {"exact", decision->exact}};
    };
}

}  // namespace gridpilot::minesweeper
