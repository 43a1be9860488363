#include "games/minesweeper/clicker.hpp"

#include <algorithm>
#include <cassert>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::chrono::milliseconds title_check_interval{5};
constexpr Duration time_to_paint_card = std::chrono::milliseconds(80);
constexpr std::chrono::milliseconds tab_repaint_time{400};
/// Between clicks the board is looked at for this small a part of the time, as on Windows each look takes a
/// whole refresh of the screen. However slow that is, clicks go on for no longer than the limit without one.
constexpr int time_per_look = 50;
constexpr Duration longest_without_look = std::chrono::milliseconds(35);

std::vector<Point> opened_by_chord(Point centre, const Board& board, const Plan& plan) {
    std::vector<Point> cells;
    board.for_each_neighbour(centre, [&](Point cell) {
        if (board[cell] == Cell::covered && std::ranges::count(plan.flag, cell) == 0) cells.push_back(cell);
    });
    return cells;
}

}  // namespace

Clicker::Clicker(Session& session, BoardTracker& tracker, Duration pace)
    : session_(session), tracker_(tracker), pace_(pace), title_(session.window().title()) {}

Batch Clicker::perform(const Plan& plan, const Seen& seen) {
    assert(!shows_mines(seen.board) && (!plan.guess || plan.open.size() <= 1));
    Batch batch{seen.board};
    last_look_ = seen.frame.time + session_.time_to_grab();
    // A card may come with any of the last clicks, and must be seen before the next one lands on it.
    const MinesweeperRules& rules = tracker_.profile().minesweeper;
    interval_ = std::max<Duration>({pace_, rules.click_interval,
                                    plan.may_end && rules.end_card ? time_to_paint_card : Duration::zero()});
    const auto click_each = [&](const std::vector<Point>& cells, Button button) {
        return std::ranges::all_of(cells, [&](Point cell) { return click(cell, button, {cell}, batch); });
    };
    const auto chord = [&](Point centre) {
        const Button button = tracker_.profile().minesweeper.chord.value();
        return click(centre, button, opened_by_chord(centre, batch.before, plan), batch);
    };
    batch.whole = click_each(plan.unflag, Button::secondary) && click_each(plan.flag, Button::secondary) &&
                  std::ranges::all_of(plan.chord, chord) && click_each(plan.open, Button::primary);
    batch.may_end = batch.whole && plan.may_end;
    return batch;
}

bool Clicker::click(Point cell, Button button, const std::vector<Point>& changes, Batch& batch) {
    if (last_click_) session_.pause(*last_click_ + interval_ - session_.now());
    bool opened = false;  // By an earlier click.
    const auto is_needed = [&](bool repainted) {
        if (!title_stays() || (repainted && !board_stays(batch.before))) return false;
        opened =
            std::ranges::all_of(changes, [this](Point each) { return is_number(tracker_.board()[each]); });
        return !opened;
    };
    const bool shift = button == Button::secondary && tracker_.profile().minesweeper.shift_flags;
    if (is_needed(has_repainted()) &&
        session_.send(Click{tracker_.geometry().centre_of(cell), shift ? Button::primary : button, shift},
                      [&](Delivery refusal) { return refusal != Delivery::dialog && is_needed(true); })) {
        last_click_ = session_.now();
        ++clicks_;
    } else if (!opened) {
        return false;
    }
    batch.expected.insert(batch.expected.end(), changes.begin(), changes.end());
    return true;
}

// False while it is too soon to ask.
bool Clicker::has_repainted() {
    const Duration gap =
        time_per_look * std::min(session_.time_to_grab(), longest_without_look / time_per_look);
    if (session_.now() < last_look_ + gap) return false;
    const bool repainted = session_.wait_for_change({});
    last_look_ = session_.now();
    return repainted;
}

// A few unread cells are an animation, but a whole line of them may be a board that has scrolled.
bool Clicker::board_stays(const Board& before) {
    const Board& board = tracker_.update().board;
    return !tracker_.resized() &&
           count_cells(board, Cell::unknown) < std::min(board.width(), board.height()) &&
           !shows_mines(board) && !takes_back(board, before);
}

// A browser sends clicks to a new tab before it has painted it, so the picture gets time to catch up.
bool Clicker::title_stays() {
    if (session_.now() < title_checked_ + title_check_interval) return true;
    const bool stays = session_.window().title() == title_;
    if (!stays) {
        session_.pause(tab_repaint_time);
        title_ = session_.window().title();
    }
    title_checked_ = session_.now();
    return stays;
}

}  // namespace gridpilot::minesweeper
