#include "play/calibration/minesweeper/lesson.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

#include "board/grid_text.hpp"
#include "play/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::size_t most_clicks_at_once = 24;

/// Guessing in a real Minesweeper strikes a mine or a zero long before this many cells are open.
constexpr int most_cells_without_a_zero = 20;

std::optional<Point> first_covered(const Board& board) {
    for (const Point cell : board.points()) {
        if (board[cell] == Cell::covered) return cell;
    }
    return std::nullopt;
}

/// The cells that these clicks can have opened: themselves, and all around whatever may be a zero.
Grid<bool> reach_of(const std::vector<Point>& clicked, const Board& after) {
    Grid<bool> reached(after.size(), false);
    std::vector<Point> pending = clicked;
    while (!pending.empty()) {
        const Point cell = pending.back();
        pending.pop_back();
        if (reached[cell]) continue;
        reached[cell] = true;
        const bool may_be_zero =
            after[cell] == Cell::unknown && count_neighbours(after, cell, Cell::covered) == 0;
        if (after[cell] == Cell::zero || may_be_zero) {
            after.for_each_neighbour(cell, [&](Point next) { pending.push_back(next); });
        }
    }
    return reached;
}

}  // namespace

LessonResult Lesson::play(Point first_click, bool lose) {
    const Board start = legend_->read(table_->scene());
    const bool all_covered = count_cells(start, Cell::covered) == start.size().area();
    result_.ending.before = result_.ending.after = table_->scene();
    bool running = true;
    if (all_covered) {
        running = make({{first_click}});
        if (result_.moved) result_.first_opened = table_->scene()[first_click];
    }
    if (running) marks_->learn_flags();

    while (running && result_.sound) {
        Legend trial = *legend_;
        const Scene before = table_->scene();
        const bool fits = trial.narrow(before, trial.read(before));
        const Board board = (fits ? trial : *legend_).read(before);
        spdlog::trace("On trial{}:\n{}", fits ? "" : ", with no layout", to_text(board));
        const bool zeroless =
            count_open(board) + count_cells(board, Cell::unknown) > most_cells_without_a_zero &&
            !legend_->has(Cell::zero) && !trial.has(Cell::zero);
        const std::optional<Move> move = choose_move(board, fits, lose);
        running = move && make(*move);
        if (!running) break;
        result_.sound = legend_->narrow(before, legend_->read(before)) && !zeroless;
    }
    return result_;
}

std::optional<Lesson::Move> Lesson::choose_move(const Board& board, bool fits, bool lose) {
    const std::optional<Point> covered = first_covered(board);
    if (!covered) return std::nullopt;
    const std::optional<Decision> decision = fits ? solver_.decide(board) : std::nullopt;
    if (!decision) return Move{{*covered}};  // Most likely the game is lost, and this click will tell.

    const bool proved = !decision->guess && decision->reason != Reason::first_click;
    if (lose && proved && decision->mines.size() > 1 && !decision->open.empty() && legend_->has(Cell::flag)) {
        // One right flag and one wrong one, so that the loss shows what becomes of each.
        table_->click(std::array{decision->mines.front(), decision->open.front()}, Button::secondary);
        result_.lost_on_purpose = true;
        return Move{{decision->mines.back()}};
    }
    if (lose && !decision->mines.empty() && (decision->open.empty() || !legend_->has(Cell::flag))) {
        result_.lost_on_purpose = true;
        return Move{{decision->mines.back()}};
    }
    if (decision->open.empty()) {
        flag_all(decision->mines);
        return std::nullopt;
    }
    Move move{decision->open, proved};
    move.cells.resize(std::min(move.cells.size(), most_clicks_at_once));
    return move;
}

void Lesson::flag_all(const std::vector<Point>& mines) {
    if (mines.empty() || !legend_->has(Cell::flag)) return;
    if (table_->click(std::span(mines).first(1), Button::secondary).empty()) return;
    result_.took_flags = true;
    if (mines.size() > 1) table_->click(std::span(mines).subspan(1), Button::secondary);
    result_.ending.after = table_->scene();
}

bool Lesson::make(const Move& move) {
    const Scene before = table_->scene();
    const cv::Mat pixels_before = table_->pixels();
    const bool answered = !table_->click(move.cells, Button::primary).empty();
    if (covers_again(before)) {
        const Board now = legend_->read(table_->scene());
        result_.restarted = count_cells(now, Cell::covered) == now.size().area();
        result_.sound = result_.restarted;
        return false;
    }
    const Ending ending{before, move.cells, move.proved_safe, table_->scene()};
    // A game may take its time to dim a lost board, which is then no answer to this move.
    if (!answered || (is_loss(result_.ending, *legend_) && is_overlaid(ending, *legend_) &&
                      count_open(legend_->read(before)) > 0)) {
        return false;
    }
    result_.moved = true;
    result_.ending = ending;
    result_.in_play = pixels_before;
    note_restyled_cells(before, move);
    return !table_->has_dialog() && !looks_final(before, move);
}

bool Lesson::covers_again(const Scene& before) const {
    for (const Point cell : before.points()) {
        const bool was_closed = is_closed(legend_->kind_of(before[cell]));
        if (!was_closed && legend_->kind_of(table_->scene()[cell]) == Cell::covered) return true;
    }
    return false;
}

// A cell beside an opening may get a shadow or a border and still be covered. Where covered cells and zeros
// differ only at their rims, it is covered if it is more like its old self than like the cells just opened.
void Lesson::note_restyled_cells(const Scene& before, const Move& move) {
    const Scene& after = table_->scene();
    const LookBook& looks = table_->looks();
    for (const Point cell : after.points()) {
        const Cell was = legend_->kind_of(before[cell]);
        const LookId look = after[cell];
        if (was == Cell::unknown || legend_->is_opened(look) || legend_->kind_of(look) != Cell::unknown)
            continue;
        const Appearance& now = looks.appearance(look);
        if (!same_middle(now, looks.appearance(before[cell]))) continue;
        const float from_old_self = distance(now, looks.appearance(before[cell]));
        const auto is_nearer = [&](Point clicked) {
            return distance(now, looks.appearance(after[clicked])) <= from_old_self;
        };
        if (is_number(was) || std::ranges::none_of(move.cells, is_nearer)) legend_->name(look, was);
    }
}

// A move in a running game changes only covered cells, only into numbers, and only within its reach.
bool Lesson::looks_final(const Scene& before, const Move& move) const {
    constexpr int most_altered = 2;  // The last cell clicked may lose a highlight.
    const Board after = legend_->read(table_->scene());
    const Grid<bool> reached = reach_of(move.cells, after);
    int altered = 0;
    for (const Point cell : after.points()) {
        const Cell was = legend_->kind_of(before[cell]);
        if (table_->scene()[cell] == before[cell] || (after[cell] == was && was != Cell::unknown)) continue;
        const bool may_be_number = is_number(after[cell]) || after[cell] == Cell::unknown;
        if (!may_be_number || (is_closed(was) && !reached[cell])) return true;
        if (!is_closed(was) && ++altered > most_altered) return true;
    }
    return false;
}

}  // namespace gridpilot::minesweeper
