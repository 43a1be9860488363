#include "games/minesweeper/learn/end_evidence.hpp"

#include <algorithm>
#include <map>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

bool holds(const std::vector<Point>& cells, Point cell) {
    return std::ranges::count(cells, cell) > 0;
}

bool shows_familiar_number(const LastMove& last, const LookLabels& labels, Point cell) {
    const LookId look = last.effect.board.looks[cell];
    return last.effect.board.is_open(cell) && labels.is_familiar(look) && labels.is_safe(look);
}

/// Where the move may have struck a mine.
std::vector<Point> hits_of(const LastMove& last, const LookLabels& labels) {
    if (!last.effect.struck.empty() || !last.guess) return last.effect.struck;
    const Point cell = last.clicked.front();
    const LookBoard& board = last.effect.board;
    const bool is_hit = board.is_open(cell) ? !labels.is_safe(board.looks[cell]) : last.announced;
    return is_hit ? std::vector{cell} : std::vector<Point>();
}

Example end_example(Cell kind, const LastMove& last, Point cell) {
    return {kind, cut_tile(last.picture.pixels, last.picture.geometry, cell), "a cell at a game's end"};
}

std::optional<Board> with_mines_left(Board board, const MoveEffect& effect) {
    Solver solver = lenient_solver();
    const std::optional<Analysis> proofs = solver.analyse(board);
    if (!proofs) return std::nullopt;
    for (const Point cell : board.points()) {
        if (!is_closed(board[cell])) continue;
        const bool hidden = holds(effect.opened, cell) || holds(effect.strays, cell);
        board[cell] = hidden && proofs->probabilities[cell] == 0.0 ? Cell::unknown : Cell::mine;
    }
    const bool fits = count_open(board) > 0 && count_cells(board, Cell::mine) > 0 && solver.fits(board);
    return fits ? std::optional(board) : std::nullopt;
}

}  // namespace

bool is_loss(const LastMove& last, const LookLabels& labels) {
    return !hits_of(last, labels).empty();
}

std::optional<Board> cleared_board(const LastMove& last, const LookLabels& labels) {
    const MoveEffect& effect = last.effect;
    if (is_loss(last, labels) || (!effect.unanswered.empty() && (last.guess || !effect.covered_again)))
        return std::nullopt;
    Board board = last.before;
    for (const Point cell : last.clicked) board[cell] = Cell::unknown;
    const Board unread = board;
    // A card's colour may pass for a zero, and its letters for digits.
    for (const Point cell : effect.opened) {
        if (shows_familiar_number(last, labels, cell)) board[cell] = labels.kind_of(effect.board.looks[cell]);
    }
    if (std::optional<Board> cleared = with_mines_left(board, effect)) return cleared;
    // A win may keep its last number from being drawn. Then the proofs alone must do.
    return last.guess || lenient_solver().fits(board) ? std::nullopt : with_mines_left(unread, effect);
}

bool proves_its_mines(Board cleared) {
    const std::vector<Point> mines = cells_showing(cleared, Cell::mine);
    std::ranges::replace(cleared, Cell::mine, Cell::covered);
    const std::optional<Analysis> proofs = lenient_solver().analyse(cleared);
    return proofs &&
           std::ranges::all_of(mines, [&](Point cell) { return proofs->probabilities[cell] == 1.0; });
}

LossLooks study_loss(const LastMove& last, const ChangeReader& reader, LookLabels& labels) {
    const std::vector<Point> hits = hits_of(last, labels);
    Board known = last.before;
    for (const Point cell : hits) known[cell] = Cell::mine;
    const std::optional<Analysis> proofs = lenient_solver().analyse(known);
    if (!proofs) return {};
    const auto is_mine = [&](Point cell) { return holds(hits, cell) || proofs->probabilities[cell] == 1.0; };
    const auto is_safe = [&](Point cell) {
        return !is_closed(last.before[cell]) || proofs->probabilities[cell] == 0.0;
    };
    const auto is_flagged = [&](Point cell) { return last.before[cell] == Cell::flag; };

    std::map<LookId, std::vector<Point>> places;
    for (const Point cell : known.points()) {
        const bool changed = is_closed(last.before[cell]) ? reader.change_of(last.picture, cell).is_plain()
                                                          : holds(last.effect.altered, cell);
        if (changed) places[labels.look_of(last.picture, cell)].push_back(cell);
    }
    // A look that shows once may be a piece of a card, unless nothing lies on the board.
    const bool in_plain_view = last.effect.altered.empty();
    LossLooks found{.mines = 0};
    bool shows_all = in_plain_view;
    for (const auto& [look, cells] : places) {
        const bool is_number_look = labels.is_familiar(look) || is_number(labels.kind_of(look));
        if (std::ranges::all_of(cells, is_flagged)) {
            const bool wrong = std::ranges::all_of(cells, is_safe);
            *found.mines += wrong ? 0 : static_cast<int>(cells.size());
            if (in_plain_view && (wrong ? !is_number_look : std::ranges::all_of(cells, is_mine)))
                found.examples.push_back(end_example(wrong ? Cell::wrong_flag : Cell::flag, last, cells[0]));
            continue;
        }
        const bool on_a_mine = std::ranges::any_of(cells, is_mine) || labels.kind_of(look) == Cell::mine;
        if ((labels.is_familiar(look) && labels.is_safe(look)) || !on_a_mine ||
            std::ranges::any_of(cells, is_safe) || (cells.size() == 1 && !in_plain_view)) {
            shows_all &= is_number_look;
            continue;
        }
        labels.name_mine(look);
        *found.mines += static_cast<int>(cells.size());
        found.examples.push_back(end_example(Cell::mine, last, cells[0]));
    }
    if (!shows_all || *found.mines <= std::ssize(hits) + count_cells(last.before, Cell::flag))
        found.mines.reset();
    return found;
}

std::vector<Example> study_win(const LastMove& last, const Board& cleared, LookLabels& labels) {
    std::vector<Example> flags;
    if (!last.effect.altered.empty()) return flags;
    for (const Point cell : last.effect.strays) {
        const LookId look = labels.look_of(last.picture, cell);
        if (cleared[cell] == Cell::mine && !labels.is_proved_mine(look) && !labels.is_familiar(look))
            flags.push_back(end_example(Cell::flag, last, cell));
    }
    return flags;
}

}  // namespace gridpilot::minesweeper
