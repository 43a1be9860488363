#include "games/minesweeper/clicker.hpp"

#include <algorithm>
#include <array>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::chrono::milliseconds title_check_interval{5};
constexpr std::chrono::milliseconds tab_repaint_time{400};

/// A quarter of a cell outside the middle of each side.
constexpr std::array<Anchor, 4> parking_places{
    {{{0, 0.5}, {-0.25, 0}}, {{1, 0.5}, {0.25, 0}}, {{0.5, 1}, {0, 0.25}}, {{0.5, 0}, {0, -0.25}}}};

std::vector<Point> opened_by_chord(Point centre, const Board& board, const Plan& plan) {
    std::vector<Point> cells;
    board.for_each_neighbour(centre, [&](Point cell) {
        if (board[cell] == Cell::covered && std::ranges::count(plan.flag, cell) == 0) cells.push_back(cell);
    });
    return cells;
}

}  // namespace

Clicker::Clicker(const Stage& stage, Eyes& eyes, const MinesweeperRules& rules, Duration pace)
    : stage_(stage),
      eyes_(&eyes),
      recovery_(stage),
      chord_(rules.chord),
      interval_(std::max<Duration>(pace, rules.click_interval)),
      title_(stage.window.title()) {}

Batch Clicker::perform(const Plan& plan, int& clicks) {
    Batch batch{eyes_->board()};
    const auto click_each = [&](const std::vector<Point>& cells, Button button) {
        return std::ranges::all_of(cells,
                                   [&](Point cell) { return click(cell, button, {cell}, batch, clicks); });
    };
    const auto chord = [&](Point centre) {
        return click(centre, chord_.value_or(Button::middle), opened_by_chord(centre, batch.before, plan),
                     batch, clicks);
    };
    batch.whole = click_each(plan.unflag, Button::secondary) && click_each(plan.flag, Button::secondary) &&
                  std::ranges::all_of(plan.chord, chord) && click_each(plan.open, Button::primary);
    return batch;
}

bool Clicker::click(Point cell, Button button, const std::vector<Point>& changes, Batch& batch, int& clicks) {
    if (last_click_) stage_.pause(*last_click_ + interval_ - stage_.clock.now());
    for (bool look = stage_.source.wait_for_change({});; look = true) {
        if (!title_stays() || (look && !board_stays(batch.before))) return false;
        const auto is_open = [this](Point each) { return is_number(eyes_->board()[each]); };
        if (!std::ranges::all_of(changes, is_open)) {
            const Click action{eyes_->detection().geometry.centre_of(cell), button};
            if (const Delivery delivery = stage_.send(action, eyes_->frame().client);
                delivery != Delivery::sent) {
                recovery_.wait_out(delivery);
                continue;
            }
            recovery_.reset();
            last_click_ = stage_.clock.now();
            ++clicks;
        }
        batch.expected.insert(batch.expected.end(), changes.begin(), changes.end());
        return true;
    }
}

// A few unread cells are an animation, but a whole line of them may be a board that has scrolled.
bool Clicker::board_stays(const Board& before) {
    if (!eyes_->glance() || eyes_->resized()) return false;
    const Board& board = eyes_->board();
    return count_cells(board, Cell::unknown) < std::min(board.width(), board.height()) &&
           !shows_mines(board) && !takes_back(board, before);
}

// A browser sends clicks to a new tab before it has painted it, so the picture gets time to catch up.
bool Clicker::title_stays() {
    if (stage_.clock.now() < title_checked_ + title_check_interval) return true;
    const bool stays = stage_.window.title() == title_;
    if (!stays) {
        stage_.pause(tab_repaint_time);
        title_ = stage_.window.title();
    }
    title_checked_ = stage_.clock.now();
    return stays;
}

std::optional<Point> parking_place(const Geometry& geometry, Size window) {
    for (const Anchor& place : parking_places) {
        if (const Point pixel = geometry.pixel_at(place); window.contains(pixel)) return pixel;
    }
    return std::nullopt;
}

void Clicker::park() {
    const auto pixel = parking_place(eyes_->detection().geometry, eyes_->frame().client.size());
    while (pixel) {
        const Delivery delivery = stage_.send(Hover{*pixel}, eyes_->frame().client);
        if (delivery == Delivery::sent) recovery_.reset();
        if (delivery == Delivery::sent || stage_.window.has_dialog()) return;
        recovery_.wait_out(delivery);
        if (!eyes_->glance() || eyes_->resized()) return;
    }
}

}  // namespace gridpilot::minesweeper
