#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "board/grid.hpp"

namespace gridpilot {

enum class Game : std::uint8_t { minesweeper, snake };

enum class Cell : std::uint8_t {
    // Minesweeper. The numbers come first, so that each has its own value.
    zero,
    one,
    two,
    three,
    four,
    five,
    six,
    seven,
    eight,
    covered,
    flag,
    question,
    mine,
    wrong_flag,
    // Snake.
    empty,
    body,
    head,
    food,
    wall,
    // Either game: the pixels do not decide.
    unknown,
};

using Board = Grid<Cell>;

constexpr bool is_number(Cell cell) {
    return cell <= Cell::eight;
}
constexpr int number_of(Cell cell) {
    return static_cast<int>(cell);
}
constexpr Cell number_cell(int mines) {
    return static_cast<Cell>(mines);
}

std::string_view name_of(Game game);
std::optional<Game> game_named(std::string_view name);

/// The word for a kind of cell in profiles and messages: "covered", "3", "wrong_flag".
std::string_view name_of(Cell cell);

/// The character for a kind of cell in grid text.
char symbol_of(Cell cell);

/// The kinds of cell that a game shows; `unknown` is not among them.
std::span<const Cell> cells_of(Game game);

/// Takes a name or a symbol, in either letter case.
std::optional<Cell> cell_named(Game game, std::string_view name);

int count_cells(const Board& board, Cell kind);

}  // namespace gridpilot
