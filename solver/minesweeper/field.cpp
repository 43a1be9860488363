#include "solver/minesweeper/field.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {

void Field::reset(Size size, const Settings& settings) {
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
            const Spot spot = spot_of({x, y});
            status_[spot] = Status::covered;
            playable_[spot] = size.contains({x, y}) ? 1 : 0;
            covered_around_[spot] = static_cast<std::int16_t>(rows_near * columns_near - 1);
        }
    }
    covered_cells_ = (last.x - first.x + 1) * (last.y - first.y + 1);
    open_cells_ = 0;
    mines_left_ = edges.any() ? std::nullopt : settings.mines;
}

void Field::load(const Board& board, const Settings& settings) {
    reset(board.size(), settings);
    for (const Point point : board.points()) {
        const Cell cell = board[point];
        const Spot spot = spot_of(point);
        if (is_number(cell)) open(spot, number_of(cell));
        if (cell == Cell::mine || (cell == Cell::flag && settings.trust_flags)) prove(spot, Status::mine);
        if (cell != Cell::unknown) continue;
        playable_[spot] = 0;
        if (settings.unknown_is_open) {
            prove(spot, Status::safe);
            ++open_cells_;
        }
    }
}

void Field::leave_covered(Spot spot, Status status) {
    status_[spot] = status;
    --covered_cells_;
    const bool mine = status == Status::mine;
    for (const int step : around_) {
        const Spot near = spot + step;
        --covered_around_[near];
        if (mine) --missing_[near];
        const bool decided = missing_[near] <= 0 || missing_[near] >= covered_around_[near];
        if (is_open(near) && decided) changed_.push_back(near);
    }
    if (mine && mines_left_) --*mines_left_;
}

void Field::open(Spot spot, int number) {
    if (is_covered(spot)) leave_covered(spot, Status::open);
    status_[spot] = Status::open;
    missing_[spot] = static_cast<std::int16_t>(missing_[spot] + number);
    ++open_cells_;
    changed_.push_back(spot);
    if (covered_around_[spot] > 0) clues_.push_back(spot);
}

void Field::prove(Spot spot, Status status) {
    leave_covered(spot, status);
    if (status == Status::safe && is_playable(spot)) safe_.push_back(spot);
}

bool Field::propagate() {
    while (!changed_.empty()) {
        const Spot clue = changed_.back();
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

bool Field::settle() {
    const bool possible = propagate();
    std::erase_if(clues_, [this](Spot clue) { return covered_around_[clue] == 0; });
    // A fixed order makes every later sum round the same way, however the position was reached.
    std::ranges::sort(clues_);
    return possible;
}

std::optional<Spot> Field::next_safe() {
    while (!safe_.empty() && is_open(safe_.back())) safe_.pop_back();
    return safe_.empty() ? std::nullopt : std::optional(safe_.back());
}

void Field::suppose_open(Spot spot) {
    status_[spot] = Status::open;
    --covered_cells_;
    for (const int step : around_) --covered_around_[spot + step];
}

void Field::retract(Spot spot) {
    status_[spot] = Status::covered;
    ++covered_cells_;
    missing_[spot] = 0;
    for (const int step : around_) {
        ++covered_around_[spot + step];
        if (status_[spot + step] == Status::mine) --missing_[spot];
    }
}

}  // namespace gridpilot::minesweeper
