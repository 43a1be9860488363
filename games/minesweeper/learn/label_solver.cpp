#include "games/minesweeper/learn/label_solver.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr Numbers any_number{0b1'1111'1111};

Cell only_number_of(Numbers numbers) {
    return numbers.count() == 1 ? number_cell(std::countr_zero(numbers.to_ulong())) : Cell::unknown;
}

void fill_cells(Board& board, const std::vector<Point>& cells, Cell kind) {
    for (const Point cell : cells) board[cell] = kind;
}

/// Those of `numbers` that all these cells could show at once.
Numbers numbers_that_fit(Numbers numbers, const std::vector<Point>& cells, Board board, Solver& solver) {
    // A game opens all around a zero. Without this rule, "no mines at all" would fit every board.
    const auto borders_covered = [&](Point cell) { return count_neighbours(board, cell, Cell::covered) > 0; };
    if (std::ranges::any_of(cells, borders_covered)) numbers.reset(0);
    for (int number = 0; number <= number_of(Cell::eight); ++number) {
        if (!numbers[number]) continue;
        fill_cells(board, cells, number_cell(number));
        numbers[number] = solver.fits(board);
    }
    return numbers;
}

}  // namespace

Solver lenient_solver() {
    return Solver({.strategy = Strategy::safest, .unknown_is_open = true});
}

void LabelSolver::name(LookId look, Cell kind) {
    forget(look);
    if (is_number(kind)) {
        opened_[look].set(number_of(kind));
    } else {
        closed_[look] = kind;
    }
}

void LabelSolver::forget(LookId look) {
    closed_.erase(look);
    opened_.erase(look);
}

Cell LabelSolver::kind_of(LookId look) const {
    if (const auto found = closed_.find(look); found != closed_.end()) return found->second;
    const auto found = opened_.find(look);
    return found == opened_.end() ? Cell::unknown : only_number_of(found->second);
}

Board LabelSolver::read(const ClusterGrid& clusters) const {
    Board board(clusters.size());
    for (const Point cell : clusters.points()) board[cell] = kind_of(clusters[cell]);
    return board;
}

bool LabelSolver::has(Cell kind) const {
    const auto is_kind = [&](const auto& entry) { return kind_of(entry.first) == kind; };
    return std::ranges::any_of(closed_, is_kind) || std::ranges::any_of(opened_, is_kind);
}

void LabelSolver::restrict(LookId look, Numbers numbers) {
    opened_.try_emplace(look, any_number).first->second &= numbers;
}

bool LabelSolver::narrow(const ClusterGrid& clusters, Board board) {
    assert(clusters.size() == board.size());
    Solver solver = lenient_solver();
    std::map<LookId, std::vector<Point>> unsolved;
    for (const Point cell : board.points()) {
        if (board[cell] == Cell::unknown) unsolved[clusters[cell]].push_back(cell);
    }
    // Each look that is solved adds its cells to the clues for the others.
    for (auto entry = unsolved.begin(); entry != unsolved.end();) {
        const auto& [look, cells] = *entry;
        Numbers& numbers = opened_.try_emplace(look, any_number).first->second;
        numbers = numbers_that_fit(numbers, cells, board, solver);
        if (numbers.none()) return false;
        if (numbers.count() > 1) {
            ++entry;
            continue;
        }
        fill_cells(board, cells, only_number_of(numbers));
        unsolved.erase(entry);
        entry = unsolved.begin();
    }
    return solver.fits(board);
}

}  // namespace gridpilot::minesweeper
