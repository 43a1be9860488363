#include "games/minesweeper/coach/patterns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gridpilot::minesweeper {
namespace {

/// A straight run of numbers, with a row of covered cells along one side.
struct Run {
    Point start;
    Point along;
    Point side;
    int length = 0;

    [[nodiscard]] Point at(int index) const { return start + Point{along.x * index, along.y * index}; }
    /// Whether a cell is in its own row, for 0, or in the covered one, for 1.
    [[nodiscard]] int rows_to(Point cell) const {
        return (cell.x - start.x) * side.x + (cell.y - start.y) * side.y;
    }
    [[nodiscard]] bool holds(Point cell) const {
        const int index = (cell.x - start.x) * along.x + (cell.y - start.y) * along.y;
        return rows_to(cell) == 0 && index >= 0 && index < length;
    }
};

/// The name of a run that reads as `digits`, once the proved mines off its covered row are taken away.
std::string name_of_run(const Board& board, const Analysis& analysis, const Run& run, std::string_view name) {
    bool is_reduced = false;
    for (int index = 0; index < run.length; ++index) {
        const Point number = run.at(index);
        if (!board.contains(number) || !is_number(board[number])) return "";
        int mines = number_of(board[number]);
        bool is_clean = true;
        board.for_each_neighbour(number, [&](Point cell) {
            if (is_number(board[cell]) || run.rows_to(cell) == 1) return;
            const std::optional<double> chance = analysis.probabilities[cell];
            is_clean = is_clean && (chance == 0.0 || chance == 1.0);
            mines -= chance == 1.0 ? 1 : 0;
        });
        if (!is_clean || mines != name[std::size_t{2} * index] - '0') return "";
        is_reduced |= mines != number_of(board[number]);
    }
    return fmt::format("{}{}", is_reduced ? "reduced " : "", name);
}

/// A 1-2-1 or 1-2-2-1 that holds a pair of numbers, and lies along the cell.
std::string name_of_line(const Board& board, const Analysis& analysis, Point cell, Point first,
                         Point second) {
    for (const std::string_view name : {"1-2-1", "1-2-2-1"}) {
        const int length = static_cast<int>(name.size() + 1) / 2;
        for (const Point side : std::array<Point, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}) {
            Run run{first, {std::abs(side.y), std::abs(side.x)}, side, length};
            for (; run.holds(first); run.start = run.start - run.along) {
                if (!run.holds(second) || run.rows_to(cell) != 1) continue;
                if (std::string found = name_of_run(board, analysis, run, name); !found.empty()) return found;
            }
        }
    }
    return "";
}

bool is_on_edge(const Board& board, Point cell) {
    return cell.x == 0 || cell.y == 0 || cell.x + 1 == board.width() || cell.y + 1 == board.height();
}

}  // namespace

std::string pattern_name(const Board& board, const Analysis& analysis, const Proof& proof,
                         const Deduction& deduction) {
    if (proof.mines_left) return "the mine count";
    const auto pair = std::find_if(deduction.steps.rbegin(), deduction.steps.rend(),
                                   [](const DeductionStep& step) { return step.smaller.has_value(); });
    if (pair == deduction.steps.rend() || deduction.by_contradiction) return "";
    const ReducedClue& larger = pair->larger;
    const ReducedClue& smaller = pair->smaller.value();
    if (larger.mines > smaller.mines) {
        std::string line = name_of_line(board, analysis, proof.cell, larger.cell, smaller.cell);
        if (!line.empty()) return line;
    }
    const bool is_reduced =
        larger.mines != number_of(board[larger.cell]) || smaller.mines != number_of(board[smaller.cell]);
    const bool at_edge = larger.mines == smaller.mines && is_on_edge(board, larger.cell);
    return fmt::format("{}{}-{}{}", is_reduced ? "reduced " : "", smaller.mines, larger.mines,
                       at_edge ? " at an edge" : "");
}

}  // namespace gridpilot::minesweeper
