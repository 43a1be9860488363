#include "board/grid_text.hpp"

#include <utility>

#include "board/error.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"

namespace gridpilot {
namespace {

struct TextRow {
    int line = 0;
    std::vector<std::string> fields;
    std::string symbols;
    int empty_row_above = 0;  ///< The line of a row of empty fields just before this one, if there is any.
};

[[noreturn]] void refuse_line(std::string_view source, int line, const std::string& problem) {
    throw Error(ExitCode::bad_input, printable(source) + ":" + std::to_string(line) + ": " + problem);
}

/// A line as a spreadsheet has it: split at commas, semicolons and tabs, without quotes or outer spaces.
std::vector<std::string> fields_of(std::string_view line) {
    std::string plain = replaced(line, no_break_space, " ");
    std::ranges::replace_if(
        plain, [](char c) { return c == '\t' || c == ';'; }, ',');
    std::vector<std::string> fields;
    for (std::string_view field : split(plain, ',')) {
        field = trimmed(field);
        if (field.size() >= 2 && field.front() == '"' && field.back() == '"')
            field = trimmed(field.substr(1, field.size() - 2));
        fields.emplace_back(field);
    }
    return fields;
}

/// People space out a grid to line it up.
std::string symbols_in(const std::vector<std::string>& fields) {
    std::string symbols;
    for (const std::string& field : fields) symbols += field;
    std::erase(symbols, ' ');
    return symbols;
}

/// Excel's `sep=;` line, or the fence of a code block that was copied with it.
bool is_wrapping(std::string_view symbols) {
    return same_letters(symbols, "sep=") || symbols.starts_with("```");
}

/// Other letters show that an `o` or `H` is only part of a title.
bool shows_snake(const TextRow& row) {
    const std::string symbols = lower_case(row.symbols);
    return symbols.find_first_of("oh") != std::string::npos &&
           std::ranges::none_of(symbols, [](char c) { return c >= 'a' && c <= 'z' && c != 'o' && c != 'h'; });
}

/// False for a whole row in one field, round which tabs and commas are only a margin.
bool has_a_field_per_cell(const TextRow& row) {
    const auto filled = std::ranges::count_if(row.fields, [](const auto& field) { return !field.empty(); });
    return row.fields.size() > 1 && (filled > 1 || row.symbols.size() == 1);
}

/// An empty field may be meant as a zero, a covered cell or a margin, and leaving it out would move the
/// cells after it. Only those to the right of the whole grid are harmless.
void check_fields(const TextRow& row, std::size_t width, std::string_view source) {
    for (std::size_t i = 0, cells = 0; i < row.fields.size(); ++i) {
        const std::string name = "field " + std::to_string(i + 1);
        if (row.fields[i].empty() && cells < width) {
            refuse_line(source, row.line,
                        name + " is empty; write a cell in every field of the grid, such as `.` or `#`.");
        }
        for (const std::string_view word : split(row.fields[i], ' ')) {
            if (word.size() > 1)
                refuse_line(source, row.line, name + " is not one cell; write one of the grid's characters.");
            cells += word.size();
        }
    }
}

void check_spreadsheet(const std::vector<TextRow>& rows, std::string_view source) {
    std::size_t width = 0;
    for (const TextRow& row : rows) width = std::max(width, row.symbols.size());
    for (const TextRow& row : rows) {
        if (!has_a_field_per_cell(row)) continue;
        if (row.empty_row_above != 0) {
            refuse_line(source, row.empty_row_above,
                        "every field of this row is empty; write its cells, or delete the row.");
        }
        check_fields(row, width, source);
    }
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
                    " cell; use one of " + allowed +
                    (row.line == 1 ? ", or delete the line if it is a title." : "."));
}

}  // namespace

Position parse_position(std::string_view text, std::string_view source, std::optional<Game> game) {
    constexpr std::string_view mines_word = "mines";
    const std::string cleaned = clean_text(text);
    Position position;
    std::vector<TextRow> rows;
    int line = 0;
    int empty_row = 0;
    for (const std::string_view raw : split(cleaned, '\n')) {
        ++line;
        std::vector<std::string> fields = fields_of(raw);
        std::string symbols = symbols_in(fields);
        if (symbols.empty() && fields.size() > 1) empty_row = line;
        if (symbols.empty() || is_wrapping(symbols)) continue;
        if (same_letters(symbols.substr(0, mines_word.size()), mines_word)) {
            if (position.mines) refuse_line(source, line, "the mine count is given twice; keep one.");
            position.mines = parse_mine_count(symbols.substr(mines_word.size()), source, line);
            if (rows.empty()) empty_row = 0;
            continue;
        }
        if (symbols.size() > limits::board_side || rows.size() == limits::board_side) {
            refuse_line(source, line,
                        "the board is larger than " + to_text(Size{limits::board_side, limits::board_side}) +
                            "; use a smaller one.");
        }
        rows.push_back({line, std::move(fields), std::move(symbols), std::exchange(empty_row, 0)});
    }
    if (rows.empty()) {
        throw Error(ExitCode::bad_input,
                    printable(source) + " holds no grid; write one row a line, one character a cell.");
    }
    check_spreadsheet(rows, source);

    const bool snake = !position.mines && std::ranges::any_of(rows, shows_snake);
    position.game = game.value_or(snake ? Game::snake : Game::minesweeper);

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
