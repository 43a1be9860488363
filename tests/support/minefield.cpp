#include "tests/support/minefield.hpp"

#include <cstdlib>

#include "solver/random.hpp"

namespace gridpilot::testing {

Minefield::Minefield(Size size, int mines, std::uint64_t seed)
    : board_(size, Cell::covered),
      mined_(size),
      mines_(mines),
      seed_(seed),
      safe_left_(size.area() - mines) {}

void Minefield::click(Point cell, Button button) {
    if (lost() || won()) return;
    Cell& shown = board_[cell];
    if (button == Button::middle) {
        chord(cell);
    } else if (button == Button::primary) {
        if (safe_left_ == board_.size().area() - mines_ && shown != Cell::flag) lay_mines(cell);
        open(cell);
    } else if (!is_number(shown)) {
        const Cell next_mark = shown == Cell::flag ? Cell::question : Cell::covered;
        shown = shown == Cell::covered ? Cell::flag : next_mark;
    }
}

bool Minefield::won() const {
    return !lost_ && safe_left_ == 0 && (!wants_flags || count_cells(board_, Cell::flag) == mines_);
}

Cell Minefield::uncovered(Point cell) const {
    int near = 0;
    board_.for_each_neighbour(cell, [&](Point other) { near += mined_[other]; });
    return is_mine(cell) ? Cell::mine : number_cell(near);
}

void Minefield::lay_mines(Point first_click) {
    Random random(seed_);
    for (int left = mines_; left > 0;) {
        const Point cell{random.below(board_.width()), random.below(board_.height())};
        const Point away = cell - first_click;
        if (is_mine(cell) || (std::abs(away.x) < 2 && std::abs(away.y) < 2)) continue;
        mined_[cell] = 1;
        --left;
    }
}

void Minefield::open(Point cell) {
    if (board_[cell] != Cell::covered && board_[cell] != Cell::question) return;
    board_[cell] = uncovered(cell);
    if (is_mine(cell)) {
        lost_ = true;
        return;
    }
    --safe_left_;
    if (board_[cell] == Cell::zero) board_.for_each_neighbour(cell, [this](Point other) { open(other); });
}

void Minefield::chord(Point centre) {
    int flags = 0;
    board_.for_each_neighbour(centre, [&](Point other) { flags += board_[other] == Cell::flag ? 1 : 0; });
    if (!is_number(board_[centre]) || flags != number_of(board_[centre])) return;
    board_.for_each_neighbour(centre, [this](Point other) { open(other); });
}

}  // namespace gridpilot::testing
