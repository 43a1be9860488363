#include "solver/minesweeper/known_board.hpp"

#include <algorithm>
#include <cassert>

namespace gridpilot::minesweeper {

void KnownBoard::reset(Size size, const Settings& settings) {
    size_ = size;
    const int row = stride();
    around_ = {-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1};
    const auto count = static_cast<std::size_t>(row) * (size.height + 2 * margin);
    status_.assign(count, Status::outside);
    playable_.assign(count, 0);
    covered_around_.assign(count, 0);
    missing_.assign(count, 0);
    clues_.clear();
    changed_.clear();
    safe_.clear();

    // If the board in fact ends at an open edge, that is the layout with no mine beyond it: proofs hold
    // either way.
    const Sides& edges = settings.open_edges;
    const Point first{edges.left ? -1 : 0, edges.top ? -1 : 0};
    const Point last{size.width - (edges.right ? 0 : 1), size.height - (edges.bottom ? 0 : 1)};
    for (int y = first.y; y <= last.y; ++y) {
        const int rows_near = std::min(y + 1, last.y) - std::max(y - 1, first.y) + 1;
        for (int x = first.x; x <= last.x; ++x) {
            const int columns_near = std::min(x + 1, last.x) - std::max(x - 1, first.x) + 1;
            const CellIndex cell = index_of({x, y});
            status_[cell] = Status::covered;
            playable_[cell] = size.contains({x, y}) ? 1 : 0;
            covered_around_[cell] = static_cast<std::int16_t>(rows_near * columns_near - 1);
        }
    }
    covered_cells_ = (last.x - first.x + 1) * (last.y - first.y + 1);
    open_cells_ = 0;
    mines_left_ = edges.any() ? std::nullopt : settings.mines;
}

void KnownBoard::load(const Board& board, const Settings& settings) {
    reset(board.size(), settings);
    for (const Point point : board.points()) {
        const Cell shown = board[point];
        const CellIndex cell = index_of(point);
        if (is_number(shown)) open(cell, number_of(shown));
        if (shown == Cell::mine || (shown == Cell::flag && settings.trust_flags)) prove(cell, Status::mine);
        if (shown != Cell::unknown) continue;
        playable_[cell] = 0;
        if (settings.unknown_is_open) {
            prove(cell, Status::safe);
            ++open_cells_;
        }
    }
}

void KnownBoard::leave_covered(CellIndex cell, Status status) {
    assert(is_covered(cell));
    status_[cell] = status;
    --covered_cells_;
    const bool mine = status == Status::mine;
    for (const int step : around_) {
        const CellIndex near = cell + step;
        --covered_around_[near];
        if (mine) --missing_[near];
        const bool decided = missing_[near] <= 0 || missing_[near] >= covered_around_[near];
        if (is_open(near) && decided) changed_.push_back(near);
    }
    if (mine && mines_left_) --*mines_left_;
}

void KnownBoard::open(CellIndex cell, int number) {
    assert(is_covered(cell) || status(cell) == Status::safe);
    if (is_covered(cell)) leave_covered(cell, Status::open);
    status_[cell] = Status::open;
    missing_[cell] = static_cast<std::int16_t>(missing_[cell] + number);
    ++open_cells_;
    changed_.push_back(cell);
    if (covered_around_[cell] > 0) clues_.push_back(cell);
}

void KnownBoard::prove(CellIndex cell, Status status) {
    assert(status == Status::safe || status == Status::mine);
    leave_covered(cell, status);
    if (status == Status::safe && is_playable(cell)) safe_.push_back(cell);
}

bool KnownBoard::propagate() {
    while (!changed_.empty()) {
        const CellIndex clue = changed_.back();
        changed_.pop_back();
        const int mines = missing_[clue];
        const int cells = covered_around_[clue];
        if (mines < 0 || mines > cells) return false;
        if (cells == 0 || (mines > 0 && mines < cells)) continue;
        for (const int step : around_) {
            if (is_covered(clue + step)) prove(clue + step, mines == 0 ? Status::safe : Status::mine);
        }
    }
    return !mines_left_ || (*mines_left_ >= 0 && *mines_left_ <= covered_cells_);
}

bool KnownBoard::settle() {
    const bool possible = propagate();
    std::erase_if(clues_, [this](CellIndex clue) { return covered_around_[clue] == 0; });
    // A fixed order makes every later sum round the same way, however the position was reached.
    std::ranges::sort(clues_);
    return possible;
}

std::optional<CellIndex> KnownBoard::next_safe() {
    while (!safe_.empty() && is_open(safe_.back())) safe_.pop_back();
    return safe_.empty() ? std::nullopt : std::optional(safe_.back());
}

void KnownBoard::suppose_open(CellIndex cell) {
    assert(is_covered(cell));
    status_[cell] = Status::open;
    --covered_cells_;
    for (const int step : around_) --covered_around_[cell + step];
}

void KnownBoard::retract(CellIndex cell) {
    assert(is_open(cell));
    status_[cell] = Status::covered;
    ++covered_cells_;
    missing_[cell] = 0;
    for (const int step : around_) {
        ++covered_around_[cell + step];
        if (status_[cell + step] == Status::mine) --missing_[cell];
    }
}

}  // namespace gridpilot::minesweeper
