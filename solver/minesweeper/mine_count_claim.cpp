#include "solver/minesweeper/mine_count_claim.hpp"

#include <numeric>

namespace gridpilot::minesweeper {
namespace {

/// To the solver of this file: a cell that is no mine, and shows no number.
constexpr Cell blank_safe_cell = Cell::unknown;

}  // namespace

MineCountClaim::MineCountClaim(const Board& board, int mines, const Grid<std::optional<double>>& chances)
    : solver_({.mines = mines, .unknown_is_open = true}), bare_(board.size(), blank_safe_cell) {
    for (const Point cell : board.points()) {
        if (chances[cell] > 0.0) bare_[cell] = chances[cell] == 1.0 ? Cell::mine : Cell::covered;
    }
    mines_left_ = mines - count_cells(bare_, Cell::mine);
    for (const Point cell : board.points()) {
        const auto is_covered = [](Cell near) { return near == Cell::covered; };
        if (is_number(board[cell]) && bare_.count_neighbours(cell, is_covered) > 0)
            clues_.emplace_back(cell, board[cell]);
    }
}

void MineCountClaim::claim(Point cell, bool is_mine) {
    if (claimed_) bare_[*claimed_] = Cell::covered;
    bare_[cell] = is_mine ? blank_safe_cell : Cell::mine;
    claimed_ = cell;
}

std::vector<int> MineCountClaim::enough() {
    std::vector<int> all(clues_.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

bool MineCountClaim::is_proved_by(std::span<const int> clues) {
    constexpr int work_per_cell = 8;
    constexpr int work_per_clue = 200;
    Board board = bare_;
    for (const int clue : clues) board[clues_[clue].first] = clues_[clue].second;
    tested_.assign(clues.begin(), clues.end());
    work_ += work_per_cell * board.size().area() + work_per_clue * std::ssize(clues);
    return !solver_.fits(board);
}

// A count names no layout, so the clues that one fits are found by adding them in turn.
std::vector<int> MineCountClaim::refuting_clues() {
    std::vector<int> fitting = tested_;
    std::vector<int> refuting;
    for (const int clue : enough()) {
        if (std::ranges::count(fitting, clue) > 0) continue;
        fitting.push_back(clue);
        if (!is_proved_by(fitting)) continue;
        fitting.pop_back();
        refuting.push_back(clue);
    }
    return refuting;
}

}  // namespace gridpilot::minesweeper
