#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/cell.hpp"
#include "solver/minesweeper/decision.hpp"

namespace gridpilot::minesweeper {

/// What is known of a cell, and what the batch so far does with it.
enum class ClickState : std::uint8_t { absent, open, undecided, mine, flagged, safe, opening };

/// A board as the click planner sees it. Cells are indices, and a margin gives each one all its cells within
/// `reach`.
class ClickBoard {
public:
    static constexpr int reach = 3;

    /// A safe cell that has a mark counts as undecided, since it cannot be opened yet.
    ClickBoard(const Board& board, const Decision& decision);

    [[nodiscard]] int index_count() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] int index_of(Point cell) const { return (cell.y + reach) * stride_ + cell.x + reach; }
    [[nodiscard]] Point point_of(int cell) const { return {cell % stride_ - reach, cell / stride_ - reach}; }
    /// What to add to a cell to reach each of its neighbours.
    [[nodiscard]] const std::array<int, 8>& steps() const { return steps_; }

    /// Calls `visit(other, distance)` for the square round a cell, itself included.
    template <typename Visit>
    void for_each_within(int cell, int radius, Visit&& visit) const {
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x)
                visit(cell + y * stride_ + x, std::max(std::abs(x), std::abs(y)));
        }
    }

    [[nodiscard]] ClickState state(int cell) const { return cells_[cell].state; }
    [[nodiscard]] int around(int cell, ClickState state) const {
        return cells_[cell].around[static_cast<std::size_t>(state)];
    }
    [[nodiscard]] int mines_around(int cell) const {
        return around(cell, ClickState::mine) + around(cell, ClickState::flagged);
    }
    /// An open number all of whose mines are known, with no question mark beside it.
    [[nodiscard]] bool can_chord(int cell) const { return cells_[cell].number == mines_around(cell); }
    /// A rough chance of a mine: that of the cell's most demanding number.
    [[nodiscard]] float risk(int cell) const;

    void set(int cell, ClickState state);

private:
    struct Entry {
        ClickState state = ClickState::absent;
        std::int8_t number = -1;
        std::array<std::int8_t, 7> around{};  ///< By state, but for absent and open cells.
    };

    int stride_;
    std::array<int, 8> steps_;
    std::vector<Entry> cells_;
};

}  // namespace gridpilot::minesweeper
