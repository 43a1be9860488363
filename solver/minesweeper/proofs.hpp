#pragma once

#include <tuple>

#include "board/cell.hpp"
#include "solver/minesweeper/decision.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot::minesweeper {

/// Why one cell is safe, or a mine.
struct Proof {
    Point cell;
    bool mine = false;
    /// Numbers that decide the cell by themselves, with flags taken as covered cells, unless a field below
    /// says what else they need. In reading order.
    std::vector<Point> clues;
    /// If the count is needed too: the mines that are left, besides those that it takes as known.
    std::optional<int> mines_left;
    bool uses_flags = false;  ///< It needs the trusted flags to be mines.
    /// Otherwise the search for fewer numbers ran out of work, though none of these is spare.
    bool is_smallest = true;

    [[nodiscard]] auto difficulty() const {
        return std::tuple(uses_flags, mines_left.has_value(), clues.size());
    }
};

enum class CountProofs : std::uint8_t {
    /// As a player argues: the cells that the numbers alone prove are known, and need no clues.
    brief,
    /// The clues and the whole board's count decide the cell by themselves. That takes most of its numbers.
    whole,
};

/// A proof for each of some cells that the analysis has decided, the simplest first.
std::vector<Proof> find_proofs(const Board& board, const Settings& settings, const Analysis& analysis,
                               std::vector<Point> cells, CountProofs count_proofs = CountProofs::brief);

}  // namespace gridpilot::minesweeper
