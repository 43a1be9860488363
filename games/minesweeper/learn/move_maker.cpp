#include "games/minesweeper/learn/move_maker.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr auto held_click = 100ms;
constexpr Duration familiar_rest = 50ms;
constexpr Duration new_look_rest = 250ms;  // It may be a frame of an animation.
constexpr Duration opening_rest = 700ms;  // An opening may spread in waves, and a pressed cell look like one.

}  // namespace

Duration MoveMaker::patience() const {
    return std::clamp<Duration>(4 * slowest_, 1200ms, 6s);
}

Duration MoveMaker::brief_patience() const {
    return std::min<Duration>(250ms + 2 * slowest_, patience());
}

// A page that is slow to answer is slow to paint, and then stands still between the frames of an animation.
Duration MoveMaker::at_least_a_frame(Duration rest) const {
    return rest + std::min<Duration>(lately_, 1s);
}

// Once may have been a late answer to the click before.
std::chrono::milliseconds MoveMaker::click_hold() const {
    return held_answers_ > 1 ? held_click : 0ms;
}

void MoveMaker::click(std::span<const Point> cells, Click click, std::size_t spreading) {
    const bool is_plain = click.button == Button::primary && !click.shift;
    click.hold = std::max(click.hold, held_answers_ > 0 && !is_plain ? held_click : click_hold());
    clicks_ += static_cast<int>(cells.size());
    board_->click(cells, click, spreading);
}

bool MoveMaker::is_unfinished(const MoveEffect& effect) const {
    const Board board = labels_->read(effect.board);
    return std::ranges::any_of(effect.opened, [&](Point cell) {
        return board[cell] == Cell::zero && count_neighbours(board, cell, Cell::covered) > 0;
    });
}

// A line of text that appears above a board moves it, and then every cell seems to have changed.
void MoveMaker::follow_board(ChangeReader& reader, std::span<const Point> cells, bool guess,
                             MoveEffect& effect) {
    const auto disorder = [](const MoveEffect& seen) {
        return seen.opened.size() + seen.strays.size() + seen.altered.size();
    };
    if (4 * std::ssize(board_->changed_since(board_->last_clicked())) < effect.board.cells.size().area())
        return;
    for (const GridProposal& grid : board_->grids()) {
        if (grid.geometry.cells() != effect.board.cells.size() || grid.geometry == board_->geometry())
            continue;
        MoveEffect moved =
            reader.read(GridPicture::of(board_->picture().pixels, grid.geometry), cells, guess);
        const RealPoint was = board_->geometry().origin();
        const RealPoint now = grid.geometry.origin();
        const bool is_far = std::hypot(now.x - was.x, now.y - was.y) > board_->geometry().pitch().y / 4;
        // A little way off, it may be the same board as the locator sees it once cells have opened.
        const bool fits_better =
            is_far && !moved.opened.empty() && !moved.shows_end() && disorder(moved) <= disorder(effect);
        if (!fits_better && 2 * disorder(moved) >= disorder(effect)) continue;
        spdlog::debug("The board has moved");
        board_->move_to(grid.geometry);
        effect = std::move(moved);
        return;
    }
}

MoveEffect MoveMaker::await_effect(ChangeReader& reader, std::span<const Point> cells, bool guess,
                                   Duration patience) {
    const std::vector<Point> covered = cells_showing(reader.board().cells, Cell::covered);
    const auto read_after = [&](Duration rest) {
        board_->settle(at_least_a_frame(rest), covered);
        return reader.read(board_->picture(), cells, guess);
    };
    const auto is_new = [&](const MoveEffect& effect) {
        return std::ranges::any_of(
            effect.opened, [&](Point cell) { return !labels_->is_familiar(effect.board.looks[cell]); });
    };
    // A cell also changes while it is pressed or hovered, so an answer counts only at rest.
    MoveEffect effect{reader.board(), {}, {cells.begin(), cells.end()}};
    for (Time sent = board_->now(); !effect.unanswered.empty() && !effect.shows_end();) {
        const Grid<CellPatch> before = board_->picture().cells;
        const auto has_moved = [&](Point cell) {
            return change_between(before[cell], board_->picture().cells[cell]).is_visible();
        };
        const bool moved = board_->wait_until(sent + patience - board_->now(), [&] {
            return std::ranges::any_of(covered, has_moved) || board_->has_dialog();
        });
        const Duration delay = board_->now() - sent;
        const std::size_t left = effect.unanswered.size();
        if (moved && left == cells.size()) lately_ = std::max(delay, (lately_ + delay) / 2);
        effect = read_after(familiar_rest);
        if (effect.unanswered.size() < left) {
            slowest_ = std::max(slowest_, delay);
            sent = board_->now();
            patience = brief_patience();  // Some games drop the clicks that come during an opening.
        }
        if (!moved || board_->has_dialog() || board_->now() > sent + patience) break;
    }
    if (is_new(effect) || effect.shows_end() || is_unfinished(effect)) effect = read_after(new_look_rest);
    for (std::size_t opened = 0;
         is_unfinished(effect) && !effect.shows_end() && effect.opened.size() > opened;) {
        opened = effect.opened.size();
        effect = read_after(opening_rest);
    }
    follow_board(reader, cells, guess, effect);
    return effect;
}

MoveEffect MoveMaker::open(ChangeReader& reader, std::span<const Point> cells, bool guess) {
    const Time sent = board_->now();
    // Some games count a click on an open cell as another opened, and after a win it may land on a card.
    std::vector<Point> order(cells.begin(), cells.end());
    const auto may_be_zeros = std::stable_partition(order.begin(), order.end(),
                                                    [&](Point cell) { return reader.is_beside_mine(cell); });
    click(order, {}, static_cast<std::size_t>(order.end() - may_be_zeros));
    MoveEffect effect = await_effect(reader, cells, guess, patience());
    if (!effect.opened.empty() || effect.shows_end() || board_->has_dialog()) return effect;
    click(cells.first(1), {.hold = held_click});
    const Duration waited = board_->now() - sent;
    const Duration slowest = std::exchange(slowest_, Duration::zero());
    effect = await_effect(reader, cells.first(1), guess, std::max(waited, patience()));
    // An answer that did not come with the held click is the first one's.
    const bool late = slowest_ > 2 * slowest + new_look_rest;
    slowest_ = late ? waited + slowest_ : std::max(slowest, slowest_);
    if (!effect.opened.empty() && !late) ++held_answers_;
    return effect;
}

}  // namespace gridpilot::minesweeper
