#include "board/grid_text.hpp"

#include "board/error.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"

namespace gridpilot {
namespace {

struct TextRow {
    int line = 0;
    std::string symbols;
};

[[noreturn]] void refuse_line(std::string_view source, int line, const std::string& problem) {
    throw Error(ExitCode::bad_input, printable(source) + ":" + std::to_string(line) + ": " + problem);
}

/// People space or tab out a grid to line it up, and spreadsheets put commas between its cells.
std::string without_separators(std::string_view line) {
    std::string symbols = replaced(line, no_break_space, "");
    std::erase_if(symbols, [](char c) { return c == ' ' || c == '\t' || c == ',' || c == ';'; });
    return symbols;
}

int parse_mine_count(std::string_view text, std::string_view source, int line) {
    if (text.starts_with(':') || text.starts_with('=')) text.remove_prefix(1);
    const auto count = parse_int(text);
    if (!count || *count < 0)
        refuse_line(source, line, "the mine count must be a whole number, as in `mines 10`.");
    return *count;
}

Cell parse_symbol(const TextRow& row, std::size_t column, Game game, std::string_view source) {
    const std::string symbol = row.symbols.substr(column, 1);
    if (symbol[0] == symbol_of(Cell::unknown)) return Cell::unknown;
    if (const auto cell = cell_named(game, symbol)) return *cell;
    std::string allowed;
    for (const Cell cell : game.cells) allowed += symbol_of(cell);
    const std::string culprit = printable(symbol) == symbol ? "`" + symbol + "`" : "the character";
    refuse_line(source, row.line,
                culprit + " in column " + std::to_string(column + 1) + " is not a " + std::string(game.name) +
                    " cell; use one of " + allowed + ".");
}

}  // namespace

Position parse_position(std::string_view text, std::string_view source, std::optional<Game> game) {
    constexpr std::string_view mines_word = "mines";
    const std::string cleaned = clean_text(text);
    Position position;
    std::vector<TextRow> rows;
    int line = 0;
    for (const std::string_view raw : split(cleaned, '\n')) {
        ++line;
        std::string symbols = without_separators(raw);
        if (symbols.empty()) continue;
        if (same_letters(symbols.substr(0, mines_word.size()), mines_word)) {
            if (position.mines) refuse_line(source, line, "the mine count is given twice; keep one.");
            position.mines = parse_mine_count(symbols.substr(mines_word.size()), source, line);
            continue;
        }
        if (symbols.size() > limits::board_side || rows.size() == limits::board_side) {
            refuse_line(source, line,
                        "the board is larger than " + to_text(Size{limits::board_side, limits::board_side}) +
                            "; use a smaller one.");
        }
        rows.push_back({line, std::move(symbols)});
    }
    if (rows.empty()) {
        throw Error(ExitCode::bad_input,
                    printable(source) + " holds no grid; write one row a line, one character a cell.");
    }

    const bool shows_snake = std::ranges::any_of(
        rows, [](const TextRow& row) { return row.symbols.find_first_of("oOhH") != std::string::npos; });
    position.game = game.value_or(shows_snake && !position.mines ? Game::snake : Game::minesweeper);

    const std::size_t width = rows.front().symbols.size();
    position.board = Board({static_cast<int>(width), static_cast<int>(rows.size())});
    auto cell = position.board.begin();
    for (const TextRow& row : rows) {
        for (std::size_t x = 0; x < row.symbols.size(); ++x) {
            const Cell kind = parse_symbol(row, x, position.game, source);
            if (x < width) *cell++ = kind;
        }
        if (row.symbols.size() != width) {
            refuse_line(source, row.line,
                        "this row has " + std::to_string(row.symbols.size()) + " cells but the first has " +
                            std::to_string(width) + "; make all rows the same length.");
        }
    }
    return position;
}

std::vector<std::string> to_rows(const Board& board) {
    std::vector<std::string> rows(board.height());
    for (const Point cell : board.points()) rows[cell.y] += symbol_of(board[cell]);
    return rows;
}

std::string to_text(const Board& board) {
    std::string text;
    for (const std::string& row : to_rows(board)) text.append(row) += '\n';
    return text;
}

}  // namespace gridpilot
