#include "play/game_module.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cassert>

#include "board/text.hpp"

namespace gridpilot {
namespace {

std::vector<const GameModule*>& registered_modules() {
    static std::vector<const GameModule*> modules;
    return modules;
}

}  // namespace

std::string GameFlag::key() const {
    std::string key = name.substr(2);
    std::ranges::replace(key, '-', '_');
    return key;
}

std::string GameModule::strategy_named(std::string_view name) const {
    if (name.empty()) return strategies.front();
    if (std::ranges::count(strategies, lower_case(name)) > 0) return lower_case(name);
    throw Error(ExitCode::bad_input, fmt::format("`{}` is no strategy for {}; use one of {}.",
                                                 printable(name), game.name, fmt::join(strategies, ", ")));
}

void GameModule::refuse_foreign_flags(const Json& given, std::string_view source) const {
    for (const GameModule* other : game_modules()) {
        for (const GameFlag& flag : other->flags) {
            const bool is_own = std::ranges::count(flags, flag.name, &GameFlag::name) > 0;
            if (is_own || given.value(flag.key(), Json(false)) == Json(false)) continue;
            throw Error(ExitCode::bad_input, fmt::format("{} is for {}, but {} shows {}; leave it out.",
                                                         flag.name, other->game.name, source, game.name));
        }
    }
}

void register_game(const GameModule& game) {
    assert(game.detect && game.make_player && !game.game.cells.empty());
    if (std::ranges::count(registered_modules(), &game) == 0) registered_modules().push_back(&game);
    if (!game_named(game.game.name)) known_games().push_back(game.game);
}

std::span<const GameModule* const> game_modules() {
    return registered_modules();
}

const GameModule& module_of(Game game) {
    for (const GameModule* each : game_modules()) {
        if (each->game == game) return *each;
    }
    throw std::logic_error(fmt::format("{} is not registered", game.name));
}

}  // namespace gridpilot
