#include "cli/common_flags.hpp"

#include <fmt/format.h>

#include "profiles/library.hpp"

namespace gridpilot::cli {

void SearchFlags::add_to(Command& command) {
    command.text("--profile", "NAME|PATH", profile, "The game's profile; by default its pixels choose one");
    command.text("--window", "TEXT|ID", window, "The game's window, by part of its title or class, or by ID");
    command.region("--region", hints.region, "Where the board is, in the picture or window");
    command.size("--board", hints.board, "The board's columns and rows");
    command.flag("--no-builtin", no_builtin, "Leave the built-in profiles out of the search");
}

std::vector<Profile> SearchFlags::profiles() const {
    if (profile) return {find_profile(*profile)};
    return all_profiles(!no_builtin);
}

void add_game_flags(Command& command, std::string_view name, const GameModule& game, Json& values) {
    for (const GameFlag& flag : game.flags) {
        if (flag.serves(name)) command.game_flag(flag, values);
    }
}

void add_game_flags(Command& command, std::string_view name, Json& values) {
    for (const GameModule* game : game_modules()) add_game_flags(command, name, *game, values);
}

std::string list_strategies() {
    std::vector<std::string> lists;
    for (const GameModule* game : game_modules())
        lists.push_back(fmt::format("{}: {}", game->game.name, fmt::join(game->strategies, ", ")));
    return fmt::format("{}", fmt::join(lists, "; "));
}

}  // namespace gridpilot::cli
