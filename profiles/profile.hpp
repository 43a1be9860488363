#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "profiles/controls.hpp"
#include "profiles/counter.hpp"
#include "profiles/look.hpp"
#include "profiles/minesweeper_rules.hpp"
#include "profiles/snake_game_rules.hpp"

namespace gridpilot {

/// All that gridpilot knows of one skin of one game, with `extends` already resolved.
struct Profile {
    std::string name;
    std::string description;
    Game game = Game::minesweeper;
    std::filesystem::path folder;  ///< Empty for a built-in profile, or one built in memory.

    std::vector<Look> looks;
    Tolerance tolerance;
    double inset = 0;           ///< The share of a cell, from each side, that looks leave out.
    std::vector<Colour> frame;  ///< The colours just outside the board, if they are always the same.
    std::optional<Counter> counter;

    MinesweeperRules minesweeper;  ///< Whichever `game` names is read from `rules`.
    SnakeGameRules snake;
    Controls controls;

    [[nodiscard]] bool has_look(Cell kind) const { return std::ranges::count(looks, kind, &Look::cell) > 0; }

    /// The names of the kinds of cell that have no look.
    [[nodiscard]] std::vector<std::string_view> missing_kinds() const {
        std::vector<std::string_view> names;
        for (const Cell kind : game.cells) {
            if (!has_look(kind)) names.push_back(name_of(kind));
        }
        return names;
    }

    /// Such a profile cannot tell the cells that it has not learnt from a tint, or from something that hides
    /// the board.
    [[nodiscard]] bool lacks_common_looks() const {
        return !std::ranges::all_of(game.common, [this](Cell kind) { return has_look(kind); });
    }
};

}  // namespace gridpilot
