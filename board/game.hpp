#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/cell.hpp"
#include "board/text.hpp"

namespace gridpilot {

/// A game as profiles, recordings and grid text know it. What plays it is its `GameModule`.
struct Game {
    std::string_view name;
    std::span<const Cell> cells;       ///< The kinds that it shows; `unknown` is not among them.
    std::span<const Cell> common;      ///< Those that fill most boards, if a profile can be short of some.
    std::span<const Cell> lookalikes;  ///< Blank kinds that a skin may draw almost alike.

    static const Game minesweeper;
    static const Game snake;

    friend bool operator==(const Game& a, const Game& b) { return a.name == b.name; }
};

inline constexpr std::array minesweeper_cells{
    Cell::covered, Cell::zero,  Cell::one,   Cell::two,  Cell::three,    Cell::four, Cell::five,
    Cell::six,     Cell::seven, Cell::eight, Cell::flag, Cell::question, Cell::mine, Cell::wrong_flag};
inline constexpr std::array snake_cells{Cell::empty, Cell::body, Cell::head, Cell::food, Cell::wall};

inline constexpr Game Game::minesweeper{.name = "minesweeper",
                                        .cells = minesweeper_cells,
                                        .common = std::span(minesweeper_cells).first(4),
                                        .lookalikes = std::span(minesweeper_cells).first(2)};
inline constexpr Game Game::snake{.name = "snake", .cells = snake_cells};

/// The games that files may name: those two, and any that `register_game` has added.
inline std::vector<Game>& known_games() {
    static std::vector<Game> games{Game::minesweeper, Game::snake};
    return games;
}

inline std::optional<Game> game_named(std::string_view name) {
    for (const Game& game : known_games()) {
        if (same_letters(name, game.name)) return game;
    }
    return std::nullopt;
}

/// Takes a name or a symbol, in either letter case.
inline std::optional<Cell> cell_named(Game game, std::string_view name) {
    for (const Cell cell : game.cells) {
        const char symbol = symbol_of(cell);
        if (same_letters(name, name_of(cell)) || same_letters(name, {&symbol, 1})) return cell;
    }
    return std::nullopt;
}

}  // namespace gridpilot
