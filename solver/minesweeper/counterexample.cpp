#include "solver/minesweeper/counterexample.hpp"

#include <algorithm>
#include <numeric>

namespace gridpilot::minesweeper {
namespace {

constexpr std::int64_t most_work_for_a_layout = 2'000'000;
constexpr std::int64_t most_work_for_a_clue = 20'000;

}  // namespace

CounterexampleSearch::CounterexampleSearch(const Board& board, Sides open_edges,
                                           const Grid<std::optional<double>>& chances) {
    known_.load(board, {.open_edges = open_edges});
    cells_.resize(known_.index_count());
    for (const CellIndex cell : known_.clues()) {
        if (known_.covered_around(cell) == 0) continue;
        Clue clue{.cell = cell, .excess = -known_.missing(cell)};
        for (const int step : known_.around()) {
            if (!known_.is_covered(cell + step)) continue;
            clue.cells.push_back(cell + step);
            cells_[cell + step].clues.push_back(static_cast<int>(clues_.size()));
        }
        clues_.push_back(clue);
    }
    fit_every_clue(chances);
}

// A clue that stays broken can only make a proof longer: each test mends the clues that it is given.
void CounterexampleSearch::fit_every_clue(const Grid<std::optional<double>>& chances) {
    for (const Point point : chances.points()) {
        const CellIndex cell = known_.index_of(point);
        if (chances[point] == 1.0) flip(cell);
        cells_[cell].fixed = chances[point] == 0.0 || chances[point] == 1.0;
    }
    for (int clue = 0; clue < std::ssize(clues_); ++clue) {
        clues_[clue].active = true;
        suspects_ = {clue};
        work_limit_ = work_ + most_work_for_a_clue;
        clues_[clue].active = mend();
        changed_.clear();
    }
    for (Clue& clue : clues_) clue.active = false;
    for (CoveredCell& cell : cells_) cell.fixed = false;
}

void CounterexampleSearch::flip(CellIndex cell) {
    CoveredCell& flipped = cells_[cell];
    flipped.mined = !flipped.mined;
    for (const int clue : flipped.clues) clues_[clue].excess += flipped.mined ? 1 : -1;
}

void CounterexampleSearch::change(CellIndex cell) {
    flip(cell);
    changed_.push_back(cell);
    suspects_.insert(suspects_.end(), cells_[cell].clues.begin(), cells_[cell].clues.end());
}

void CounterexampleSearch::undo_change() {
    flip(changed_.back());
    suspects_.resize(suspects_.size() - cells_[changed_.back()].clues.size());
    changed_.pop_back();
}

bool CounterexampleSearch::can_mend(const Clue& clue, CellIndex cell) const {
    return !cells_[cell].fixed && cells_[cell].mined == (clue.excess > 0);
}

/// The one with the fewest cells to spare, which fails soonest.
const CounterexampleSearch::Clue* CounterexampleSearch::tightest_broken_clue() {
    const Clue* tightest = nullptr;
    std::ptrdiff_t least_spare = 0;
    work_ += std::ssize(suspects_);
    for (const int suspect : suspects_) {
        const Clue& clue = clues_[suspect];
        if (!clue.active || clue.excess == 0) continue;
        work_ += static_cast<int>(clue.cells.size());
        const auto spare = std::ranges::count_if(clue.cells, [&](int cell) { return can_mend(clue, cell); }) -
                           std::abs(clue.excess);
        if (tightest != nullptr && spare >= least_spare) continue;
        tightest = &clue;
        least_spare = spare;
    }
    return tightest;
}

bool CounterexampleSearch::are_alike(CellIndex a, CellIndex b) const {
    const auto has_clues_of = [this](CellIndex cell, CellIndex other) {
        return std::ranges::all_of(cells_[other].clues, [&](int clue) {
            return !clues_[clue].active || std::ranges::count(cells_[cell].clues, clue) > 0;
        });
    };
    return has_clues_of(a, b) && has_clues_of(b, a);
}

/// Changes cells until every active clue fits. If none can, the layout is left as it was.
bool CounterexampleSearch::mend() {
    const Clue* clue = tightest_broken_clue();
    if (clue == nullptr) return true;
    SmallList choices;
    for (const CellIndex cell : clue->cells) {
        if (can_mend(*clue, cell)) choices.push_back(cell);
    }
    int left = static_cast<int>(choices.size());
    bool mended = false;
    for (const CellIndex cell : choices) {
        if (left < std::abs(clue->excess) || work_ > work_limit_) break;
        if (cells_[cell].fixed) continue;
        cells_[cell].fixed = true;
        change(cell);
        mended = mend();
        if (mended) break;
        undo_change();
        // A cell with the same clues would fail in the same way.
        for (const CellIndex other : choices) {
            if (other != cell && (cells_[other].fixed || !are_alike(cell, other))) continue;
            cells_[other].fixed = true;
            --left;
        }
    }
    for (const CellIndex cell : choices) cells_[cell].fixed = false;
    return mended;
}

bool CounterexampleSearch::is_proved_by(std::span<const int> clues) {
    suspects_.assign(clues.begin(), clues.end());
    for (const int clue : clues) clues_[clue].active = true;
    cells_[claimed_].fixed = true;
    change(claimed_);
    work_limit_ = work_ + most_work_for_a_layout;
    const bool found = mend();

    refuting_.clear();
    for (const int clue : suspects_) {
        if (found && clues_[clue].excess != 0 && std::ranges::count(refuting_, clue) == 0)
            refuting_.push_back(clue);
    }
    while (!changed_.empty()) undo_change();
    cells_[claimed_].fixed = false;
    for (const int clue : clues) clues_[clue].active = false;
    return !found && work_ <= work_limit_;
}

std::vector<int> CounterexampleSearch::enough() {
    const std::int64_t limit = work_ + most_work_for_a_layout;
    std::vector<int> clues;
    while (!is_proved_by(clues)) {
        if (refuting_.empty() || work_ > limit) {
            clues.resize(clues_.size());
            std::iota(clues.begin(), clues.end(), 0);
            break;
        }
        clues.insert(clues.end(), refuting_.begin(), refuting_.end());
    }
    return clues;
}

}  // namespace gridpilot::minesweeper
