#pragma once

#include <cassert>
#include <cstdint>
#include <string_view>

#include "board/grid.hpp"

namespace gridpilot {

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
    // Any game: the pixels do not decide.
    unknown,
};

using Board = Grid<Cell>;

/// A further game's own kind of cell, known in files by a digit or a lower-case letter.
constexpr Cell own_cell(char letter) {
    assert((letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z'));
    return static_cast<Cell>(letter);
}

constexpr bool is_number(Cell cell) {
    return cell <= Cell::eight;
}
constexpr int number_of(Cell cell) {
    assert(is_number(cell));
    return static_cast<int>(cell);
}
constexpr Cell number_cell(int mines) {
    assert(mines >= 0 && mines <= 8);
    return static_cast<Cell>(mines);
}

/// The word for a kind of cell in profiles and messages: "covered", "3", "wrong_flag".
std::string_view name_of(Cell cell);

/// The character for a kind of cell in grid text.
char symbol_of(Cell cell);

int count_cells(const Board& board, Cell kind);
std::vector<Point> cells_showing(const Board& board, Cell kind);

}  // namespace gridpilot
