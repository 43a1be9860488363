#include "games/minesweeper/learn/change_reader.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

CellPatch minus(const CellPatch& a, const CellPatch& b) {
    CellPatch rest;
    std::ranges::transform(a.pixels, b.pixels, rest.pixels.begin(), std::minus());
    return rest;
}

}  // namespace

ChangeReader::ChangeReader(LookLabels& labels, GameStart start)
    : labels_(&labels),
      start_(std::move(start)),
      board_(start_.board),
      last_(start_.picture.cells),
      settled_(last_.size(), false) {}

Change ChangeReader::change_of(const GridPicture& picture, Point cell) const {
    const Change from_like = change_between(start_.covered[cell], picture.cells[cell]);
    if (start_.board.cells[cell] != Cell::covered) return from_like;
    const Change from_own = change_between(start_.picture.cells[cell], picture.cells[cell]);
    const Change change = from_own.whole < from_like.whole ? from_own : from_like;
    return change.is_visible() && is_only_shifted(picture, cell, start_.covered[cell]) ? Change{} : change;
}

bool ChangeReader::is_beside_mine(Point cell) const {
    bool found = false;
    board_.cells.for_each_neighbour(cell, [&](Point next) { found |= mines_.contains(next); });
    return found;
}

// A slight change may be a lost bevel, but also a neighbour's new border or a part of its mark.
bool ChangeReader::has_opened(const GridPicture& picture, Point cell) const {
    const Change change = change_of(picture, cell);
    if (change.is_plain()) return true;
    return change.is_visible() && opening_ &&
           change_between(minus(picture.cells[cell], start_.covered[cell]), *opening_).whole < change.whole;
}

// The least that a click has done to a cell is most likely what it does to a zero.
void ChangeReader::assume_opening(const GridPicture& picture, std::span<const Point> clicked) {
    std::optional<float> least;
    for (const Point cell : clicked) {
        const Change change = change_of(picture, cell);
        const bool is_slight = !change.is_plain() && clicked.size() > 1;  // It may have missed its click.
        if (!change.is_visible() || is_slight || (least && change.whole >= *least)) continue;
        least = change.whole;
        opening_ = minus(picture.cells[cell], start_.covered[cell]);
    }
}

bool ChangeReader::may_be_zero(const GridPicture& picture, const MoveEffect& effect, Point cell) const {
    const LookId look = effect.board.looks[cell];
    const Cell kind = labels_->kind_of(look);
    if (kind == Cell::zero || (kind != Cell::unknown && labels_->is_familiar(look)))
        return kind == Cell::zero;
    if (is_number(kind) && labels_->numbers().has(Cell::zero)) return false;
    // Any picture may be a zero, a "0" as well as an emoji, if all around it has opened. Around one that
    // resembles a digit, new borders are likelier.
    int opening = 0;
    int staying = 0;
    effect.board.cells.for_each_neighbour(cell, [&](Point next) {
        if (board_.cells[next] != Cell::covered) return;
        const bool opened = is_number(kind) ? change_of(picture, next).is_plain() : has_opened(picture, next);
        ++(opened ? opening : staying);
    });
    return staying == 0 && opening > 0 && !labels_->is_proved_mine(look);
}

void ChangeReader::flood(const GridPicture& picture, std::vector<Point> pending, MoveEffect& effect) {
    while (!pending.empty()) {
        const Point cell = pending.back();
        pending.pop_back();
        if (!may_be_zero(picture, effect, cell)) continue;
        effect.board.cells.for_each_neighbour(cell, [&](Point next) {
            if (effect.board.cells[next] != Cell::covered || mines_.contains(next) ||
                !has_opened(picture, next))
                return;
            const LookId look = labels_->look_of(picture, next);
            if (labels_->is_proved_mine(look)) return;
            effect.board.cells[next] = Cell::unknown;
            effect.board.looks[next] = look;
            effect.opened.push_back(next);
            pending.push_back(next);
        });
    }
}

// A cell's first look may have been a frame of an animation, so a later one that is a number replaces it.
void ChangeReader::check_open_cells(const GridPicture& picture, MoveEffect& effect) {
    int open = 0;
    int covered = 0;
    for (const Point cell : cells_showing(board_.cells, Cell::unknown)) {
        const bool looked_open = change_between(last_[cell], start_.covered[cell]).is_plain();
        open += looked_open ? 1 : 0;
        const Change change = change_between(last_[cell], picture.cells[cell]);
        if (!change.is_visible()) continue;
        covered += looked_open && !change_of(picture, cell).is_plain() ? 1 : 0;
        const LookId look = labels_->look_of(picture, cell);
        const Cell was = labels_->kind_of(board_.looks[cell]);
        const Cell now = labels_->kind_of(look);
        if (is_number(now) && (now != Cell::zero || !is_number(was) || was == now))
            effect.board.looks[cell] = look;
        const bool was_settled = settled_[cell] && is_number(was);
        if (change.is_plain() && now != was && (was_settled || !is_number(now)))
            effect.altered.push_back(cell);
    }
    effect.covered_again = 2 * covered > open;
}

// Some games open more than the cells around a zero.
void ChangeReader::open_strays_that_are_numbers(const GridPicture& picture, MoveEffect& effect) {
    if (effect.opened.empty() || !effect.struck.empty() || !effect.altered.empty()) return;
    const auto kind_at = [&](Point cell) { return labels_->kind_of(labels_->look_of(picture, cell)); };
    const auto is_safe = [&](Point cell) { return !mines_.contains(cell) && is_number(kind_at(cell)); };
    if (std::ranges::none_of(effect.strays, [&](Point cell) { return kind_at(cell) != Cell::zero; }) ||
        !std::ranges::all_of(effect.strays, is_safe) || !std::ranges::all_of(effect.opened, is_safe))
        return;
    for (const Point cell : std::exchange(effect.strays, {})) {
        effect.board.cells[cell] = Cell::unknown;
        effect.board.looks[cell] = labels_->look_of(picture, cell);
        effect.opened.push_back(cell);
    }
}

MoveEffect ChangeReader::read(const GridPicture& picture, std::span<const Point> clicked, bool guess) {
    const std::optional<CellPatch> known_opening = opening_;
    if (!opening_) assume_opening(picture, clicked);
    MoveEffect effect{board_};
    check_open_cells(picture, effect);
    for (const Point cell : clicked) {
        if (!has_opened(picture, cell)) {
            effect.unanswered.push_back(cell);
            continue;
        }
        const LookId look = effect.board.looks[cell] = labels_->look_of(picture, cell);
        effect.board.cells[cell] = Cell::unknown;
        effect.opened.push_back(cell);
        const bool resembles_mine =
            labels_->kind_of(look) == Cell::mine && !may_be_zero(picture, effect, cell);
        if (labels_->is_proved_mine(look) || (guess && resembles_mine)) effect.struck.push_back(cell);
    }
    // An opening may also go on from an earlier move.
    if (!effect.covered_again) flood(picture, cells_showing(effect.board.cells, Cell::unknown), effect);
    effect.strays = effect.board.cells.points_where([&](Point cell) {
        return effect.board.cells[cell] == Cell::covered && change_of(picture, cell).is_plain() &&
               change_between(last_[cell], picture.cells[cell]).is_plain();
    });
    open_strays_that_are_numbers(picture, effect);
    opening_ = known_opening;  // The picture may be a frame of an animation.
    return effect;
}

void ChangeReader::accept(const GridPicture& picture, const MoveEffect& effect) {
    for (const Point cell : settled_.points())
        settled_[cell] = board_.is_open(cell) && !change_between(last_[cell], picture.cells[cell]).is_plain();
    board_ = effect.board;
    last_ = picture.cells;
    for (const Point cell : effect.opened) {
        if (!opening_ && board_.cells.count_neighbours(cell, is_closed) == 0)
            opening_ = minus(picture.cells[cell], start_.covered[cell]);
    }
}

void ChangeReader::look_again(const GridPicture& picture) {
    for (const Point cell : cells_showing(board_.cells, Cell::unknown)) {
        if (opening_ ? has_opened(picture, cell) : change_of(picture, cell).is_visible()) {
            board_.looks[cell] = labels_->look_of(picture, cell);
        } else {
            board_.cells[cell] = Cell::covered;
        }
    }
    last_ = picture.cells;
}

}  // namespace gridpilot::minesweeper
