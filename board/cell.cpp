#include "board/cell.hpp"

#include <array>

namespace gridpilot {
namespace {

constexpr std::string_view cell_symbols = ".12345678#F?*X.oH*#~";
constexpr std::array<std::string_view, cell_symbols.size()> cell_names{
    "0",    "1",        "2",    "3",          "4",     "5",    "6",    "7",    "8",    "covered",
    "flag", "question", "mine", "wrong_flag", "empty", "body", "head", "food", "wall", "unknown"};
constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuvwxyz";

}  // namespace

std::string_view name_of(Cell cell) {
    if (cell > Cell::unknown) return letters.substr(letters.find(symbol_of(cell)), 1);
    return cell_names.at(static_cast<std::size_t>(cell));
}

char symbol_of(Cell cell) {
    return cell > Cell::unknown ? static_cast<char>(cell) : cell_symbols.at(static_cast<std::size_t>(cell));
}

int count_cells(const Board& board, Cell kind) {
    return static_cast<int>(std::ranges::count(board, kind));
}

std::vector<Point> cells_showing(const Board& board, Cell kind) {
    return board.points_where([&](Point cell) { return board[cell] == kind; });
}

}  // namespace gridpilot
