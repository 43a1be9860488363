#include "cli/board_view.hpp"

#include <fmt/format.h>

#include <array>

#include "board/direction.hpp"

namespace gridpilot::cli {
namespace {

/// A cell on a terminal. Only the terminal's own 16 colours are used, which suit its background.
struct Symbol {
    char letter = ' ';
    std::string_view style;    ///< ANSI parameters.
    std::string_view meaning;  ///< For the key.

    [[nodiscard]] std::string text(bool colour) const {
        return colour && !style.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", style, letter)
                                        : std::string{letter};
    }
};

constexpr Symbol best_symbol{'@', "1;97;44", "best move"};
constexpr Symbol safe_symbol{'+', "1;30;42", "safe"};
constexpr Symbol mine_symbol{'!', "1;97;41", "mine"};
constexpr Symbol wrong_flag_symbol{'X', "1;97;45", "wrong flag"};
constexpr Symbol choke_symbol{'x', "1;30;43", "choke cell"};
constexpr Symbol head_symbol{'H', "1;30;42", "head"};
constexpr std::string_view clue_style = "1;30;46";

std::string_view style_of(Cell cell) {
    constexpr std::array<std::string_view, 9> numbers{"2",    "1;94", "1;32", "1;91", "1;35",
                                                      "1;33", "1;36", "1",    "1"};
    if (is_number(cell)) return numbers[number_of(cell)];
    switch (cell) {
        case Cell::flag:
        case Cell::mine:
        case Cell::food:
            return "1;31";
        case Cell::body:
        case Cell::head:
            return "1;32";
        case Cell::wrong_flag:
        case Cell::unknown:
            return wrong_flag_symbol.style;
        case Cell::empty:
            return "2";
        default:
            return "";
    }
}

Symbol plain_symbol(Cell cell) {
    return {symbol_of(cell), style_of(cell)};
}

Symbol symbol_for_chance(Cell cell, std::optional<double> chance) {
    const bool flagged = cell == Cell::flag || cell == Cell::wrong_flag;
    if (chance == 0.0) return flagged ? wrong_flag_symbol : safe_symbol;
    return chance == 1.0 && !flagged && cell != Cell::mine ? mine_symbol : plain_symbol(cell);
}

Symbol arrow_for(Point step) {
    const auto way = std::ranges::find(all_directions, step, step_of);
    return {way == all_directions.end() ? ' ' : "^>v<"[static_cast<int>(*way)], "1;94", "route"};
}

Grid<Symbol> symbols_of(const Board& board, const Marks& marks) {
    Grid<Symbol> symbols(board.size());
    for (const Point cell : board.points())
        symbols[cell] = symbol_for_chance(board[cell], marks.mine_chance(cell));
    if (marks.best_move && board[*marks.best_move] != Cell::flag) symbols[*marks.best_move] = best_symbol;
    for (const Point cell : marks.clues) symbols[cell].style = clue_style;
    for (const Point cell : marks.choke_cells) symbols[cell] = choke_symbol;
    for (std::size_t i = 1; i < marks.route.size(); ++i) {
        const Point cell = marks.route[i];
        if (board[cell] == Cell::food) continue;
        const bool last = i + 1 == marks.route.size();
        Symbol arrow =
            arrow_for(last ? step_between(marks.route[i - 1], cell) : step_between(cell, marks.route[i + 1]));
        if (symbols[cell].letter == choke_symbol.letter) arrow.style = choke_symbol.style;
        symbols[cell] = arrow;
    }
    if (!marks.route.empty()) symbols[marks.route.front()] = head_symbol;
    return symbols;
}

/// A row of digits for each place value: the higher places only where they change.
std::string column_numbers(int columns) {
    std::string text;
    for (int place = 100; place > 0; place /= 10) {
        if (place > 1 && columns <= place) continue;
        std::string row = "    ";
        for (int x = 0; x < columns; ++x) {
            const bool shown = place == 1 || (x % 10 == 0 && x >= place);
            row += {' ', shown ? static_cast<char>('0' + x / place % 10) : ' '};
        }
        text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string key_to(const Grid<Symbol>& symbols, bool colour) {
    std::vector<std::string_view> explained{""};
    std::string key;
    for (const Symbol& symbol : symbols) {
        if (std::ranges::count(explained, symbol.meaning) > 0) continue;
        explained.push_back(symbol.meaning);
        key += fmt::format("   {} {}", symbol.text(colour), symbol.meaning);
    }
    return key.empty() ? "" : "\n  " + key + '\n';
}

}  // namespace

std::string grid_view(const Board& board, bool colour) {
    std::string text;
    for (const Point cell : board.points()) {
        text += plain_symbol(board[cell]).text(colour);
        if (cell.x + 1 == board.width()) text += '\n';
    }
    return text;
}

std::string marked_view(const Board& board, const Marks& marks, bool colour) {
    const Grid<Symbol> symbols = symbols_of(board, marks);
    const auto faint = [&](const std::string& text) { return colour ? "\x1b[2m" + text + "\x1b[0m" : text; };
    std::string text = faint(column_numbers(board.width()));
    for (const Point cell : board.points()) {
        if (cell.x == 0) text += faint(fmt::format("{:3} ", cell.y));
        text += ' ' + symbols[cell].text(colour);
        if (cell.x + 1 == board.width()) text += '\n';
    }
    return text + key_to(symbols, colour);
}

}  // namespace gridpilot::cli
