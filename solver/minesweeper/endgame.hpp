#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/minesweeper/layout_table.hpp"

namespace gridpilot::minesweeper {

struct EndgameMove {
    CellIndex cell = 0;
    int wins = 0;        ///< How many of the layouts are won.
    bool proved = true;  ///< No other play wins more.
};

/// How many of the safest cells are tried for a guess.
struct EndgameWidth {
    int first = LayoutTable::most_cells;
    int later = LayoutTable::most_cells;
};

/// Plays out every layout at once. A position is the set of layouts that still fit; a click splits the set by
/// the number shown, and loses the layouts with a mine there.
class Endgame {
public:
    /// The guess that wins the most layouts, or nothing if finding it takes more than `most_work`. The table
    /// must have no cell that is safe in every layout.
    std::optional<EndgameMove> solve(const LayoutTable& table, EndgameWidth width, std::int64_t most_work);

    /// The layouts won after each of these guesses; none if that takes more than `most_work`.
    std::vector<EndgameMove> compare(const LayoutTable& table, std::span<const CellIndex> guesses,
                                     EndgameWidth width, std::int64_t most_work);

private:
    using Layouts = std::span<std::uint16_t>;
    using Cells = std::uint64_t;  ///< A bit for each cell of the table.

    /// The cells that can tell two of some layouts apart.
    struct CellStats {
        Cells informative = 0;
        Cells safe = 0;
        std::array<std::uint16_t, LayoutTable::most_cells> mined;
    };
    /// An entry of the transposition table.
    struct Transposition {
        std::uint64_t key = 0;
        std::uint32_t search = 0;
        std::uint16_t wins = 0;
        bool at_most = false;  ///< `wins` is only an upper bound: the search was cut off.
    };

    CellStats begin_search(const LayoutTable& table, EndgameWidth width, std::int64_t most_work);
    CellStats stats_of(Layouts layouts, Cells cells);
    int wins_in(Layouts layouts, Cells informative, int to_beat);
    int wins_by_opening(Layouts layouts, Cells opened, Cells informative, int to_beat);
    EndgameMove best_guess(Layouts layouts, const CellStats& stats, int width, int to_beat);

    const LayoutTable* table_ = nullptr;
    int width_ = 0;
    bool narrowed_ = false;
    std::int64_t work_ = 0;
    std::int64_t most_work_ = 0;
    std::vector<std::uint16_t> layouts_;
    std::vector<std::uint16_t> sorted_;
    std::vector<std::uint64_t> keys_;  ///< By layout; a set's key is their sum.
    std::vector<Transposition> transpositions_;
    std::uint64_t transposition_mask_ = 0;
    std::uint32_t search_ = 0;
};

}  // namespace gridpilot::minesweeper
