#pragma once

#include <set>

#include "calibration/grid_picture.hpp"
#include "games/minesweeper/learn/label_solver.hpp"

namespace gridpilot::minesweeper {

/// A board as the moves have left it.
struct LookBoard {
    Board cells;        ///< An open cell is `unknown` here...
    ClusterGrid looks;  ///< ...and has its look here.

    [[nodiscard]] bool is_open(Point cell) const { return cells[cell] == Cell::unknown; }
};

/// What the looks of open cells stand for: what their shapes suggest, unless the rules refute it.
class LookLabels {
public:
    LookId look_of(const GridPicture& picture, Point cell);

    /// A number, a mine, or unknown.
    [[nodiscard]] Cell kind_of(LookId look) const;
    [[nodiscard]] Board read(const LookBoard& board) const;
    /// Whether the look has been a number on a board that made sense.
    [[nodiscard]] bool is_familiar(LookId look) const { return numbers_.is_opened(look); }
    /// Whether a loss has shown it, rather than its shape.
    [[nodiscard]] bool is_proved_mine(LookId look) const { return mines_.contains(look); }
    void name_mine(LookId look);
    /// Whether it is a digit, or has shown on a cell that no guess opened. Some games go on after a loss.
    [[nodiscard]] bool is_safe(LookId look) const;
    void note_safe(LookId look) { safe_.insert(look); }

    /// Whether 0, 1 and 2 have all been seen, which only a Minesweeper would show.
    [[nodiscard]] bool is_convincing() const;

    /// Takes the board's open cells for numbers, and changes as few labels as will let a mine layout fit.
    /// False, with nothing changed, if none will.
    bool explain(const LookBoard& board);

    /// For undoing what followed from a look that was no number after all.
    [[nodiscard]] const LabelSolver& numbers() const { return numbers_; }
    void restore(const LabelSolver& numbers) { numbers_ = numbers; }

    /// For a game whose marks only resemble digits.
    void distrust_shapes();

private:
    struct SeenLook {
        CellFeatures features;
        Cell shape = Cell::unknown;  ///< What `read_mark` is sure of.
        Cell suggested = Cell::unknown;
    };

    [[nodiscard]] Cell suggest(const SeenLook& seen) const;
    bool try_labels(LabelSolver numbers, const LookBoard& board, const std::set<LookId>& doubted);

    std::vector<SeenLook> looks_;
    LabelSolver numbers_;
    std::set<LookId> mines_;
    std::set<LookId> safe_;
    bool trusts_shapes_ = true;
};

}  // namespace gridpilot::minesweeper
