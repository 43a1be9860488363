#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/cell.hpp"

namespace gridpilot {

/// A game as profiles, recordings and grid text know it. What plays it is its `GameModule`.
struct Game {
    std::string_view name;
    std::span<const Cell> cells;   ///< The kinds that it shows; `unknown` is not among them.
    std::span<const Cell> common;  ///< Those that fill most boards, if a profile can be short of some.
    std::span<const Cell> twins;   ///< Blank kinds that a skin may draw almost alike.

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
                                        .twins = std::span(minesweeper_cells).first(2)};
inline constexpr Game Game::snake{.name = "snake", .cells = snake_cells};

/// The games that files may name: those two, and any that `register_game` has added.
std::vector<Game>& known_games();

std::optional<Game> game_named(std::string_view name);

/// Takes a name or a symbol, in either letter case.
std::optional<Cell> cell_named(Game game, std::string_view name);

}  // namespace gridpilot
