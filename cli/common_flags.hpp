#pragma once

#include <cmath>

#include "cli/command.hpp"
#include "play/backend_choice.hpp"
#include "play/game_module.hpp"
#include "play/window_search.hpp"

namespace gridpilot::cli {

/// The flags of every command that works on pixels.
struct SearchFlags {
    std::optional<std::string> profile;
    std::optional<std::string> window;
    SearchHints hints;
    bool no_builtin = false;

    /// Declares --profile, --window, --region, --board and --no-builtin.
    void add_to(Command& command);

    /// The profile asked for, or else all that there are.
    [[nodiscard]] std::vector<Profile> profiles() const;
    [[nodiscard]] WindowQuery query(std::span<const Profile> among) const { return {among, hints, window}; }
};

/// How long a command looks for its game, from its --wait and --timeout.
class Patience {
public:
    explicit Patience(std::optional<double> wait = {}, std::optional<double> timeout = {})
        : wait_(wait.value_or(0)), timeout_(timeout.value_or(HUGE_VAL)) {}

    /// Before the portal is tried, which must have time left.
    [[nodiscard]] Duration for_xwayland() const { return as_duration(std::min(wait_, timeout_ / 2)); }
    [[nodiscard]] Duration left_for(const Backend& backend) const;

private:
    double wait_;
    double timeout_;
    Time began_ = steady_clock().now();
};

/// The flags of every command that works on a live window.
struct BackendFlags {
    BackendRequest request;

    /// Declares --backend, and for a command that sends input --whole-screen.
    void add_to(Command& command, bool sends_input);

    /// For a command that looks for a game with this query.
    [[nodiscard]] BackendRequest request_for(const WindowQuery& query,
                                             const Patience& patience = Patience()) const;
    /// The same for one that may go on to learn it.
    [[nodiscard]] BackendRequest request_to_learn(const WindowQuery& query,
                                                  const Patience& patience = Patience()) const;
};

/// Declares the flags that a game, or every game, has for the command of this name.
void add_game_flags(Command& command, std::string_view name, const GameModule& game, Json& values);
void add_game_flags(Command& command, std::string_view name, Json& values);

/// "minesweeper: best, chains, safest; snake: ...".
std::string list_strategies();

}  // namespace gridpilot::cli
