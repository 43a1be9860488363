#include "games/minesweeper/referee.hpp"

#include <algorithm>

#include "games/minesweeper/boards.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {
namespace {

bool has_cell_to_open(const Board& board, std::optional<int> mines) {
    std::optional<Decision> decision = Solver({.mines = mines, .strategy = Strategy::safest}).decide(board);
    if (!decision) decision = Solver({.strategy = Strategy::safest}).decide(board);
    return decision && !decision->open.empty();
}

}  // namespace

void Referee::note_plan(const Board& board, const Plan& plan, Progress progress, bool certain) {
    answered_ = answered_ || (batches_ > 0 && has_changed(board));
    batches_ = batches_ignored(board);
    before_ = board;
    plan_ = plan;
    progress_ = progress;
    certain_ = certain;
    cleared_ = finished_ = false;
}

void Referee::note_batch(const Batch& batch) {
    if (!batch.expected.empty()) ++batches_;
    for (const Point cell : batch.expected) {
        const bool marks = std::ranges::count(plan_.flag, cell) + std::ranges::count(plan_.unflag, cell) > 0;
        const bool is_new = (marks ? marked_ : opened_).insert(cell).second;
        marks_repeated_ = marks_repeated_ || (marks && !is_new);
    }
    if (marks_repeated_) progress_ = std::min(progress_, Progress::likely_win);
    finished_ = progress_ != Progress::partial && batch.whole;
    cleared_ = cleared_ || (finished_ && certain_);
}

void Referee::note_dialog_closed(Outcome behind_it) {
    cleared_ = cleared_ || behind_it == Outcome::won;
    if (cleared_) progress_ = Progress::win;
}

bool Referee::shows_hit(const Board& now) const {
    return any_opened_shows(now, Cell::mine) || (mostly_read(now) && count_cells(now, Cell::wrong_flag) > 0);
}

bool Referee::shows_planted_flag(const Board& now) const {
    const auto is_planted = [&](Point cell) {
        return now[cell] == Cell::flag && before_[cell] != Cell::flag && !marked_.contains(cell);
    };
    return now.size() == before_.size() && !now.points_where(is_planted).empty();
}

bool Referee::is_replaced(const Board& now) const {
    if (now.size() != before_.size()) return false;
    // Zeros say nothing: a pause may paint the board in their colour.
    const auto is_clue = [this](Point cell) {
        return is_number(before_[cell]) && before_[cell] != Cell::zero;
    };
    const std::vector<Point> clues = now.points_where(is_clue);
    return 2 * std::ranges::count_if(
                   clues,
                   [&](Point cell) { return now[cell] != before_[cell] && now[cell] != Cell::unknown; }) >
           std::ssize(clues);
}

bool Referee::any_opened_shows(const Board& now, Cell kind) const {
    return std::ranges::any_of(opened_, [&](Point cell) { return now[cell] == kind; });
}

// The mine that was hit often has a look of its own. Among cells that are read, it is not just hidden.
bool Referee::shows_unread_guess(const Board& now) const {
    if (!plan_.guess || plan_.open.empty() || !opened_.contains(plan_.open[0])) return false;
    const auto is_hidden_number = [&](Point cell) {
        return is_number(before_[cell]) && now[cell] == Cell::unknown;
    };
    return now[plan_.open[0]] == Cell::unknown && mostly_read(now) &&
           now.points_where(is_hidden_number).empty();
}

// A move opens only the cells that were clicked, and those around a zero.
bool Referee::uncovers_more(const Board& now) const {
    const auto may_be_zero = [](Cell cell) { return cell == Cell::zero || cell == Cell::unknown; };
    const auto is_unexplained = [&](Point cell) {
        return is_number(now[cell]) && is_closed(before_[cell]) && !opened_.contains(cell) &&
               now.count_neighbours(cell, may_be_zero) == 0;
    };
    return !now.points_where(is_unexplained).empty();
}

bool Referee::may_be_over(const Board& now) const {
    return shows_hit(now) || shows_several_mines(now) || shows_planted_flag(now) ||
           ((plan_.tests_end || finished_) && !shows_unfinished(now));
}

// A cell that was clicked is still covered, or the board shows whole with more to open.
bool Referee::shows_unfinished(const Board& now) const {
    if (count_cells(now, Cell::unknown) == 0) return !numbers_are_used_up(now);
    return !plan_.tests_end && any_opened_shows(now, Cell::covered);
}

// Some games show their mines after a win too, and some uncover every cell after a loss.
Outcome Referee::with_mines_shown(const Board& now, std::optional<int> mines) const {
    if (shows_hit(now) || has_cell_to_open(now, mines)) return Outcome::lost;
    if (opened_.empty()) return Outcome::stopped;
    if (uncovers_more(now)) return certain_ ? Outcome::stopped : Outcome::lost;
    if (count_cells(now, Cell::unknown) == 0) return layout_fits(now) ? Outcome::won : Outcome::stopped;
    if (shows_unread_guess(now)) return Outcome::lost;
    return cleared_ ? Outcome::won : Outcome::stopped;
}

Outcome Referee::when_hidden(const Board& now, std::optional<int> mines, bool reads_mines) const {
    if (shows_hit(now) || shows_several_mines(now)) return with_mines_shown(now, mines);
    if (!reads_mines && shows_unread_guess(now)) return Outcome::lost;
    if (shows_unfinished(now)) return Outcome::stopped;
    const bool guessed_right =
        progress_ != Progress::partial && !plan_.open.empty() && !is_replaced(now) &&
        std::ranges::all_of(plan_.open, [&](Point cell) { return is_number(now[cell]); }) &&
        plan_.chord.empty();
    // A message on a board that still shows is no pause, which would hide the numbers.
    const bool shows_message = count_cells(now, Cell::unknown) > 0 && mostly_read(now) && !is_replaced(now);
    const bool wants_no_more = progress_ == Progress::win || shows_planted_flag(now) || shows_message;
    // A dialog can open before the last clicks, which an opening has made needless.
    const bool game_agrees = progress_ != Progress::partial && shows_planted_flag(now) && !is_replaced(now);
    return (cleared_ || guessed_right || game_agrees) && wants_no_more ? Outcome::won : Outcome::stopped;
}

}  // namespace gridpilot::minesweeper
