#include "board/cell.hpp"

#include <array>

#include "board/text.hpp"

namespace gridpilot {
namespace {

constexpr std::string_view cell_symbols = ".12345678#F?*X.oH*#~";
constexpr std::array<std::string_view, cell_symbols.size()> cell_names{
    "0",    "1",        "2",    "3",          "4",     "5",    "6",    "7",    "8",    "covered",
    "flag", "question", "mine", "wrong_flag", "empty", "body", "head", "food", "wall", "unknown"};

constexpr std::array minesweeper_cells{
    Cell::covered, Cell::zero,  Cell::one,   Cell::two,  Cell::three,    Cell::four, Cell::five,
    Cell::six,     Cell::seven, Cell::eight, Cell::flag, Cell::question, Cell::mine, Cell::wrong_flag};
constexpr std::array snake_cells{Cell::empty, Cell::body, Cell::head, Cell::food, Cell::wall};

}  // namespace

std::string_view name_of(Game game) {
    return game == Game::minesweeper ? "minesweeper" : "snake";
}

std::optional<Game> game_named(std::string_view name) {
    for (const Game game : {Game::minesweeper, Game::snake}) {
        if (same_letters(name, name_of(game))) return game;
    }
    return std::nullopt;
}

std::string_view name_of(Cell cell) {
    return cell_names.at(static_cast<std::size_t>(cell));
}

char symbol_of(Cell cell) {
    return cell_symbols.at(static_cast<std::size_t>(cell));
}

std::span<const Cell> cells_of(Game game) {
    if (game == Game::minesweeper) return minesweeper_cells;
    return snake_cells;
}

std::optional<Cell> cell_named(Game game, std::string_view name) {
    for (const Cell cell : cells_of(game)) {
        const char symbol = symbol_of(cell);
        if (same_letters(name, name_of(cell)) || same_letters(name, {&symbol, 1})) return cell;
    }
    return std::nullopt;
}

int count_cells(const Board& board, Cell kind) {
    return static_cast<int>(std::ranges::count(board, kind));
}

}  // namespace gridpilot
