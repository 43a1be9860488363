#include "games/minesweeper/learn/control_probe.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

#include "games/minesweeper/boards.hpp"
#include "vision/ocr/counter_finder.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::chrono::milliseconds mark_rest{120};
constexpr std::size_t most_shades_tried = 4;

}  // namespace

Example ControlProbe::example_of(Cell kind, Point cell) const {
    return {kind, cut_tile(board_->picture().pixels, board_->geometry(), cell), "a cell seen in play"};
}

bool ControlProbe::mark(Point cell, const Click& click, Duration patience) {
    const CellPatch before = board_->picture().cells[cell];
    const auto has_changed = [&] { return change_between(before, board_->picture().cells[cell]).is_plain(); };
    moves_->click(std::array{cell}, click);
    // It also changes while it is hovered.
    for (const Time end = board_->now() + patience; board_->wait_until(end - board_->now(), has_changed);) {
        flags_are_still_ &= board_->settle(moves_->at_least_a_frame(mark_rest), std::array{cell});
        if (has_changed()) return true;
    }
    return false;
}

// The cell has taken one click. A mark comes off with the next, or the one after.
bool ControlProbe::cycle(ChangeReader& reader, Point cell, const Click& click, const cv::Mat& unmarked) {
    const cv::Mat flagged = board_->picture().pixels;
    std::vector marks{example_of(Cell::flag, cell)};
    const auto is_marked = [&] { return reader.change_of(board_->picture(), cell).is_plain(); };
    if (mark(cell, click, moves_->patience()) && is_marked()) {
        marks.push_back(example_of(Cell::question, cell));
        mark(cell, click, moves_->patience());
    }
    if (is_marked()) return false;
    examples_.insert(examples_.end(), marks.begin(), marks.end());
    if (!mark_) settings_->counter = find_counter(unmarked, flagged, board_->geometry());
    return true;
}

void ControlProbe::note_hover(Point cell) {
    board_->hover(cell);
    board_->settle(moves_->at_least_a_frame(mark_rest), std::array{cell});
    examples_.push_back(example_of(Cell::covered, cell));
    board_->park();
    board_->settle(moves_->at_least_a_frame(mark_rest), std::array{cell});
}

std::optional<Point> ControlProbe::try_marks(ChangeReader& reader, std::span<const Point> safe) {
    const auto is_new_shade = [&](Point cell) {
        return reader.board().cells[cell] == Cell::covered &&
               std::ranges::none_of(tried_on_, [&](const CellPatch& tried) {
                   constexpr float other_shade_from = 4;
                   return change_between(tried, reader.start().covered[cell]).middle < other_shade_from;
               });
    };
    const auto cell = std::ranges::find_if(safe, is_new_shade);
    if (cell == safe.end() || tried_on_.size() >= (can_flag() ? most_shades_tried : 1)) return std::nullopt;
    tried_on_.push_back(reader.start().covered[*cell]);
    if (!can_flag()) note_hover(*cell);

    const cv::Mat unmarked = board_->picture().pixels;
    const std::vector<Click> ways =
        mark_ ? std::vector{*mark_} : std::vector<Click>{{.button = Button::secondary}, {.shift = true}};
    for (const Click& way : ways) {
        if (!mark(*cell, way, moves_->patience())) {
            board_->close_menu(*cell);
            continue;
        }
        if (!cycle(reader, *cell, way, unmarked)) {
            board_->close_menu(*cell);
            return *cell;
        }
        if (!mark_) spdlog::debug("A flag is placed with {}", way.shift ? "Shift" : "the right button");
        mark_ = way;
        settings_->minesweeper.shift_flags = way.shift;
        break;
    }
    return std::nullopt;
}

bool ControlProbe::flag(ChangeReader& reader, std::span<const Point> cells, Duration patience) {
    if (!mark_ || cells.empty()) return false;
    const auto is_flagged = [&](Point cell) { return reader.change_of(board_->picture(), cell).is_plain(); };
    moves_->click(cells, *mark_);
    board_->wait_until(patience,
                       [&] { return std::ranges::all_of(cells, is_flagged) || board_->has_dialog(); });
    if (flags_are_still_) board_->settle(moves_->at_least_a_frame(mark_rest), cells);
    for (const Point cell : cells) {
        if (is_flagged(cell)) reader.mark(cell, Cell::flag);
    }
    if (std::ranges::any_of(cells, is_flagged)) return true;
    board_->close_menu(cells.back());
    return false;
}

std::vector<Point> ControlProbe::try_chord(ChangeReader& reader, const Board& board,
                                           const Decision& decision) {
    for (const Point centre : cells_showing(board, Cell::one)) {
        const auto is_near = [&](Point cell) {
            return std::max(std::abs(cell.x - centre.x), std::abs(cell.y - centre.y)) == 1;
        };
        const auto mine = std::ranges::find_if(decision.mines, is_near);
        std::vector<Point> safe = cells_showing(board, Cell::covered);
        std::erase_if(safe, [&](Point cell) {
            return !is_near(cell) || mine == decision.mines.end() || cell == *mine;
        });
        if (safe.empty() || board[*mine] != Cell::covered) continue;

        chord_tried_ = true;
        if (!flag(reader, std::array{*mine}, moves_->patience())) return {};
        for (const Button button : {Button::middle, Button::primary}) {
            moves_->click(std::array{centre}, {.button = button});
            if (moves_->await_effect(reader, safe, false, moves_->brief_patience()).opened.empty()) continue;
            settings_->minesweeper.chord = button;
            break;
        }
        return safe;
    }
    return {};
}

}  // namespace gridpilot::minesweeper
