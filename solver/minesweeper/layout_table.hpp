#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/minesweeper/layout_count.hpp"

namespace gridpilot::minesweeper {

/// Every layout of a few cells, and what each cell would show in it.
class LayoutTable {
public:
    static constexpr int most_cells = 64;
    static constexpr int most_layouts = 65'535;

    /// The cells are stored in strips of this many, so that a loop over a strip becomes one vector
    /// instruction.
    static constexpr int strip_cells = 16;
    using Strip = std::array<std::uint8_t, strip_cells>;

    /// A mine shows 0. A number shows itself in the low half of a byte and its complement in the high half,
    /// so two different numbers, ORed together, share a bit between the halves.
    static constexpr std::uint8_t mine = 0;
    static constexpr bool holds_two_numbers(std::uint8_t ored) { return (ored & ored >> 4) != 0; }

    /// Lists the ways to put `mines` in some components and, if asked, the interior. False if they are too
    /// many.
    bool list(const KnownBoard& known, const LayoutCount& counts, std::span<const Sweep* const> components,
              bool with_interior, int mines);

    [[nodiscard]] std::span<const CellIndex> cells() const { return cells_; }
    [[nodiscard]] int layouts() const { return static_cast<int>(strips_[0].size()); }
    [[nodiscard]] int strips() const {
        return (static_cast<int>(cells_.size()) + strip_cells - 1) / strip_cells;
    }
    [[nodiscard]] const Strip& strip(int index, int layout) const { return strips_[index][layout]; }
    /// From 0 to 8, or 9 for a mine.
    [[nodiscard]] int shown(int cell, int layout) const {
        const int code = strips_[cell / strip_cells][layout][cell % strip_cells];
        return code == mine ? 9 : code & 0x0F;
    }

private:
    struct Links {
        SmallList clues;
        SmallList neighbours;  ///< Indices into `cells_`.
        int least_mines = 0;   ///< In the components that begin here or later.
    };

    void link_cells(const KnownBoard& known);
    void place_from(int cell, int mines);
    void record_layout();

    std::vector<CellIndex> cells_;
    std::vector<Links> links_;
    std::array<std::vector<Strip>, most_cells / strip_cells> strips_;

    // The layout being built.
    std::vector<int> missing_;  ///< By cell, for the clues.
    std::vector<int> room_;
    std::array<std::uint8_t, most_cells> codes_{};
    std::array<std::uint8_t, most_cells> safe_masks_{};
    std::int64_t steps_left_ = 0;
};

}  // namespace gridpilot::minesweeper
