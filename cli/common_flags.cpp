#include "cli/common_flags.hpp"

#include <fmt/format.h>

#include "calibration/window_choice.hpp"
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

void BackendFlags::add_to(Command& command, bool sends_input) {
    request.input = sends_input;
    command.choice("--backend", request.choice, backend_choices(),
                   "How to reach the desktop; by default the portal for a game that only Wayland shows");
    if (sends_input) {
        command.flag("--whole-screen", request.whole_screen,
                     "Where Wayland shares only a monitor, send input to whatever is on it");
    }
}

BackendRequest BackendFlags::request_for(const WindowQuery& query, Duration patience) const {
    BackendRequest full = request;
    full.window = query.window;
    full.may_restore = !query.window;
    full.shows_game = [query, patience](const Backend& backend) {
        return may_show_game(backend, query, patience);
    };
    return full;
}

BackendRequest BackendFlags::request_to_learn(const WindowQuery& query, Duration patience) const {
    BackendRequest full = request_for(query, patience);
    full.may_restore = false;
    full.shows_game = [query, shows_known_game = full.shows_game](const Backend& backend) {
        return (!query.window && !windows_to_learn(backend, query).empty()) || shows_known_game(backend);
    };
    return full;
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
