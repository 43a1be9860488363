#include "games/minesweeper/learn/trial_game.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

#include "board/grid_text.hpp"
#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::size_t most_clicks_at_once = 24;

/// Guessing in a real Minesweeper strikes a mine or a zero long before this many cells are open.
constexpr int most_cells_without_a_zero = 20;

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

TrialResult TrialGame::play(Point first_click, bool lose) {
    const Board start = labels_->read(board_->clusters());
    const bool all_covered = count_cells(start, Cell::covered) == start.size().area();
    result_.last.before = result_.last.after = board_->clusters();
    bool running = true;
    if (all_covered) {
        running = make({{first_click}});
        if (result_.moved) result_.first_opened = board_->clusters()[first_click];
    }
    if (running) marks_->learn_flags();

    while (running && result_.sound) {
        LabelSolver trial = *labels_;
        const ClusterGrid before = board_->clusters();
        const bool fits = trial.narrow(before, trial.read(before));
        const Board board = (fits ? trial : *labels_).read(before);
        spdlog::trace("On trial{}:\n{}", fits ? "" : ", with no layout", to_text(board));
        const bool zeroless =
            count_open(board) + count_cells(board, Cell::unknown) > most_cells_without_a_zero &&
            !labels_->has(Cell::zero) && !trial.has(Cell::zero);
        const std::optional<Move> move = choose_move(board, fits, lose);
        running = move && make(*move);
        if (!running) break;
        result_.sound = labels_->narrow(before, labels_->read(before)) && !zeroless;
    }
    return result_;
}

std::optional<TrialGame::Move> TrialGame::choose_move(const Board& board, bool fits, bool lose) {
    const std::vector<Point> covered = cells_showing(board, Cell::covered);
    if (covered.empty()) return std::nullopt;
    const std::optional<Decision> decision = fits ? solver_.decide(board) : std::nullopt;
    if (!decision) return Move{{covered.front()}};  // Most likely the game is lost, and this click will tell.

    const bool proved = !decision->guess && decision->reason != Reason::first_click;
    if (lose && proved && decision->mines.size() > 1 && !decision->open.empty() && labels_->has(Cell::flag)) {
        // One right flag and one wrong one, so that the loss shows what becomes of each.
        board_->click(std::array{decision->mines.front(), decision->open.front()}, Button::secondary);
        result_.lost_on_purpose = true;
        return Move{{decision->mines.back()}};
    }
    if (lose && !decision->mines.empty() && (decision->open.empty() || !labels_->has(Cell::flag))) {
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

void TrialGame::flag_all(const std::vector<Point>& mines) {
    if (mines.empty() || !labels_->has(Cell::flag)) return;
    if (board_->click(std::span(mines).first(1), Button::secondary).empty()) return;
    result_.took_flags = true;
    if (mines.size() > 1) board_->click(std::span(mines).subspan(1), Button::secondary);
    result_.last.after = board_->clusters();
}

bool TrialGame::make(const Move& move) {
    const ClusterGrid before = board_->clusters();
    const cv::Mat pixels_before = board_->pixels();
    const bool answered = !board_->click(move.cells, Button::primary).empty();
    if (covers_again(before)) {
        const Board now = labels_->read(board_->clusters());
        result_.restarted = count_cells(now, Cell::covered) == now.size().area();
        result_.sound = result_.restarted;
        return false;
    }
    const LastMove last{before, move.cells, move.proved_safe, board_->clusters()};
    // A game may take its time to dim a lost board, which is then no answer to this move.
    if (!answered || (is_loss(result_.last, *labels_) && is_overlaid(last, *labels_) &&
                      count_open(labels_->read(before)) > 0)) {
        return false;
    }
    result_.moved = true;
    result_.last = last;
    result_.in_play = pixels_before;
    note_restyled_cells(before, move);
    return !board_->has_dialog() && !seems_final(before, move);
}

bool TrialGame::covers_again(const ClusterGrid& before) const {
    for (const Point cell : before.points()) {
        const bool was_closed = is_closed(labels_->kind_of(before[cell]));
        if (!was_closed && labels_->kind_of(board_->clusters()[cell]) == Cell::covered) return true;
    }
    return false;
}

// A cell beside an opening may get a shadow or a border and still be covered. Where covered cells and zeros
// differ only at their rims, it is covered if it is more like its old self than like the cells just opened.
void TrialGame::note_restyled_cells(const ClusterGrid& before, const Move& move) {
    const ClusterGrid& after = board_->clusters();
    const CellClusters& looks = board_->looks();
    for (const Point cell : after.points()) {
        const Cell was = labels_->kind_of(before[cell]);
        const LookId look = after[cell];
        if (was == Cell::unknown || labels_->is_opened(look) || labels_->kind_of(look) != Cell::unknown)
            continue;
        const CellFeatures& now = looks.features(look);
        if (!same_middle(now, looks.features(before[cell]))) continue;
        const float from_old_self = distance(now, looks.features(before[cell]));
        const auto is_nearer = [&](Point clicked) {
            return distance(now, looks.features(after[clicked])) <= from_old_self;
        };
        if (is_number(was) || std::ranges::none_of(move.cells, is_nearer)) labels_->name(look, was);
    }
}

// A move in a running game changes only covered cells, only into numbers, and only within its reach.
bool TrialGame::seems_final(const ClusterGrid& before, const Move& move) const {
    constexpr int most_altered = 2;  // The last cell clicked may lose a highlight.
    const Board after = labels_->read(board_->clusters());
    const Grid<bool> reached = reach_of(move.cells, after);
    int altered = 0;
    for (const Point cell : after.points()) {
        const Cell was = labels_->kind_of(before[cell]);
        if (board_->clusters()[cell] == before[cell] || (after[cell] == was && was != Cell::unknown))
            continue;
        const bool may_be_number = is_number(after[cell]) || after[cell] == Cell::unknown;
        if (!may_be_number || (is_closed(was) && !reached[cell])) return true;
        if (!is_closed(was) && ++altered > most_altered) return true;
    }
    return false;
}

}  // namespace gridpilot::minesweeper
