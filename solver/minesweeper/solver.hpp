#pragma once

#include <memory>
#include <optional>

#include "board/cell.hpp"
#include "solver/minesweeper/decision.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot::minesweeper {

/// Goes up whenever some position gets another answer, so that a recording knows whether to expect its own.
constexpr int solver_version = 6;

class Reasoner;

/// Turns a board into a move. The answer depends on the board and the settings alone: between calls a solver
/// keeps only memory and counts that it can use again. One thread at a time.
///
/// A shown mine is a known mine. A question mark and a wrong flag are covered cells. An `unknown` cell may
/// hide anything unless the settings say otherwise, and is never the move.
class Solver {
public:
    explicit Solver(const Settings& settings);
    ~Solver();
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;

    [[nodiscard]] const Settings& settings() const;

    /// The move for play, or nothing if no mine layout fits the board.
    std::optional<Decision> decide(const Board& board);

    /// The same with each cell's probability. It finds every safe cell and mine whatever the strategy.
    std::optional<Analysis> analyse(const Board& board);

    /// Whether any mine layout fits; true if that would take too long to tell. Takes microseconds.
    bool fits(const Board& board);

private:
    std::unique_ptr<Reasoner> reasoner_;
};

/// `Solver::fits` for one board. For many, keep a solver: it reuses its memory.
bool layout_fits(const Board& board, const Settings& settings = {});

}  // namespace gridpilot::minesweeper
