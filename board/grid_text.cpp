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

[[noreturn]] void refuse_size(std::string_view source, int line) {
    refuse_line(source, line,
                "the board is larger than " + to_text(Size{limits::board_side, limits::board_side}) +
                    "; use a smaller one.");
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

bool has_any_of(const std::vector<TextRow>& rows, std::string_view symbols) {
    return std::ranges::any_of(rows, [&](const TextRow& row) {
        return lower_case(row.symbols).find_first_of(symbols) != std::string::npos;
    });
}

/// Other letters show that an `o` or `H` is only part of a title.
bool shows_snake(const TextRow& row) {
    const std::string symbols = lower_case(row.symbols);
    return symbols.find_first_of("oh") != std::string::npos &&
           std::ranges::none_of(symbols, [](char c) { return c >= 'a' && c <= 'z' && c != 'o' && c != 'h'; });
}

/// Beside numbers, an `H` is a covered cell.
Game game_shown(const std::vector<TextRow>& rows) {
    const bool has_only_numbers = has_any_of(rows, "012345678") && !has_any_of(rows, "o");
    return std::ranges::any_of(rows, shows_snake) && !has_only_numbers ? Game::snake : Game::minesweeper;
}

/// Takes `WxHxMINES` off the rows, and gives the size that it states. A lost board's `1X2X1` is a row.
std::optional<Size> take_header(std::vector<TextRow>& rows, Position& position, std::string_view source) {
    constexpr std::string_view times_sign = "\xC3\x97";
    const TextRow& first = rows.front();
    const std::vector<int> numbers = parse_ints(replaced(lower_case(first.symbols), times_sign, "x"), 'x');
    if (numbers.size() != 3) return std::nullopt;
    const Size size{numbers[0], numbers[1]};
    const bool fits =
        size == Size{static_cast<int>(rows.back().symbols.size()), static_cast<int>(rows.size()) - 1};
    const bool may_be_row = rows.size() > 1 && rows[1].symbols.size() == first.symbols.size();
    if (may_be_row && !fits && !has_any_of(rows, "h")) return std::nullopt;
    if (position.mines) refuse_line(source, first.line, "the mine count is given twice; keep one.");
    if (numbers[2] < 0)
        refuse_line(source, first.line, "the mine count is below 0; write it as in `9x9x10`.");
    position.mines = numbers[2];
    rows.erase(rows.begin());
    return size;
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
    if (game == Game::minesweeper && same_letters(symbol, "H")) return Cell::covered;
    std::string allowed;
    for (const Cell cell : game.cells) allowed += symbol_of(cell);
    const std::string culprit = printable(symbol) == symbol ? "`" + symbol + "`" : "the character";
    refuse_line(source, row.line,
                culprit + " in column " + std::to_string(column + 1) + " is not a " + std::string(game.name) +
                    " cell; use one of " + allowed +
                    (row.line == 1 ? ", or delete the line if it is a title." : "."));
}

/// The lines that are no wrapping and no `mines` line, which goes into the position.
std::vector<TextRow> rows_in(std::string_view text, Position& position, std::string_view source) {
    constexpr std::string_view mines_word = "mines";
    std::vector<TextRow> rows;
    int line = 0;
    int empty_row = 0;
    for (const std::string_view raw : split(text, '\n')) {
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
        // The first may be a header.
        if (symbols.size() > limits::board_side || rows.size() > limits::board_side)
            refuse_size(source, line);
        rows.push_back({line, std::move(fields), std::move(symbols), std::exchange(empty_row, 0)});
    }
    return rows;
}

}  // namespace

bool looks_like_position(std::string_view text) {
    constexpr std::string_view symbols = "012345678.#f?*x~oh";
    const std::string cleaned = lower_case(clean_text(text));
    bool is_blank = true;
    for (const std::string_view line : split(cleaned, '\n')) {
        const std::string row = symbols_in(fields_of(line));
        const auto cells =
            std::ranges::count_if(row, [&](char c) { return symbols.find(c) != symbols.npos; });
        if (row.starts_with("mines") || (row.size() > 1 && 5 * cells >= 3 * std::ssize(row))) return true;
        is_blank = is_blank && cells == std::ssize(row);
    }
    return is_blank;
}

Position parse_position(std::string_view text, std::string_view source, std::optional<Game> game) {
    Position position;
    std::vector<TextRow> rows = rows_in(clean_text(text), position, source);
    const int first_line = rows.empty() ? 0 : rows.front().line;
    const std::optional<Size> stated = rows.empty() ? std::nullopt : take_header(rows, position, source);
    if (rows.empty()) {
        throw Error(ExitCode::bad_input,
                    printable(source) + " holds no grid; write one row a line, one character a cell.");
    }
    if (rows.size() > limits::board_side) refuse_size(source, rows.back().line);
    check_spreadsheet(rows, source);
    position.game = game.value_or(position.mines ? Game::minesweeper : game_shown(rows));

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
    if (stated && *stated != position.board.size()) {
        refuse_line(source, first_line,
                    "this line gives a " + to_text(*stated) + " board, but the rows make one of " +
                        to_text(position.board.size()) + "; correct one or the other.");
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

std::string to_mine_text(const Board& board, int mines) {
    std::string text = to_text(board.size()) + 'x' + std::to_string(mines) + '\n';
    for (const Point point : board.points()) {
        const Cell cell = board[point];
        const bool is_flag = cell == Cell::flag || cell == Cell::wrong_flag;
        text += is_number(cell) ? name_of(cell) : is_flag ? "F" : "H";
        if (point.x + 1 == board.width()) text += '\n';
    }
    return text;
}

}  // namespace gridpilot
