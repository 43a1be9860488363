#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "board/rules.hpp"
#include "profiles/controls.hpp"
#include "profiles/look.hpp"
#include "profiles/snake_game_rules.hpp"

namespace gridpilot {

/// Where a Minesweeper shows its mine count. The box may be roomy, as long as no other number is in it.
struct Counter {
    Anchor corner;          ///< The top left of its box.
    RealPoint size;         ///< Of the box, in cells.
    bool fraction = false;  ///< It shows "3 / 40", flags and mines, and not the mines less the flags.
};

/// What the user said with --region and --board when the profile was learnt.
struct Region {
    RealPoint at;  ///< In pixels of the window.
    RealPoint size;
    std::optional<Size> board;
};

struct StandardSize {
    Size board;
    int mines = 0;
};

/// A Minesweeper profile's `rules`.
struct MinesweeperRules {
    FirstClick first_click = FirstClick::safe;
    std::vector<StandardSize> sizes;
    /// Whether the game counts a win only once every mine is flagged. Where that is not known, play finds
    /// out.
    std::optional<bool> flags_to_win;
    std::optional<Button> chord;  ///< The button that opens all around a number whose mines are flagged.
    bool shift_flags = false;     ///< Shift and the left button place a flag, and not the right button.
    bool tutorial = false;        ///< A picture lies on a new board until the first click.
    bool flags_last = false;  ///< The last flag may end the game, so none is placed while a cell is to open.
    bool end_card = false;    ///< The end of a game may hide its board.

    std::chrono::milliseconds settle{20};         ///< How long a board must read the same to be acted on.
    std::chrono::milliseconds click_interval{0};  ///< The least time between clicks.
    std::chrono::milliseconds game_interval{0};   ///< Between first clicks, where the clock seeds the board.
    std::chrono::milliseconds dialog_wait{1500};  ///< How late after a win a dialog may open.
};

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
    std::optional<Region> region;  ///< Searched before the rest of the window.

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
