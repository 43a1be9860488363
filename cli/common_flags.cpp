#include "cli/common_flags.hpp"

#include <spdlog/spdlog.h>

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

// The wait begins anew for a window that has only just been shared.
Duration Patience::left_for(const Backend& backend) const {
    const DesktopKind kind = backend.desktop->kind();
    const double spent = kind == DesktopKind::native ? 0 : seconds_of(steady_clock().now() - began_);
    const double wait = kind == DesktopKind::portal ? wait_ : wait_ - spent;
    return as_duration(std::max(0.0, std::min(wait, timeout_ - spent)));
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

BackendRequest BackendFlags::request_for(const WindowQuery& query, const Patience& patience) const {
    BackendRequest full = request;
    full.window = query.window;
    full.remembers = true;
    full.shows_game = [query, patience](const Backend& backend) {
        if (patience.for_xwayland() > Duration::zero())
            spdlog::info("Looking under XWayland first; --backend portal skips that.");
        return may_show_game(backend, query, patience.for_xwayland());
    };
    return full;
}

BackendRequest BackendFlags::request_to_learn(const WindowQuery& query, const Patience& patience) const {
    BackendRequest full = request_for(query, patience);
    full.remembers = false;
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
