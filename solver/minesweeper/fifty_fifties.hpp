#pragma once

#include <span>
#include <vector>

#include "solver/minesweeper/layout_count.hpp"

namespace gridpilot::minesweeper {

/// Two neighbouring cells that may end as a 50/50: they will if exactly one is a mine, and so are all the
/// cells that touch only one of them.
struct PotentialFiftyFifty {
    CellIndex first = 0;
    int along = 0;   ///< From the first cell to the second.
    int across = 0;  ///< At right angles to that.
    double chance = 0;

    /// The cells whose numbers could tell the two apart.
    [[nodiscard]] std::array<CellIndex, 6> witnesses() const {
        const CellIndex before = first - along;
        const CellIndex after = first + 2 * along;
        return {before, after, before - across, after - across, before + across, after + across};
    }
};

/// The pairs in the interior that are worth watching: mostly in corners and beside known mines.
std::vector<PotentialFiftyFifty> interior_fifty_fifties(const KnownBoard& known, const LayoutCount& counts);

/// The frontier's pairs, and those of `watched` that are still in the interior, with their present chances.
void find_fifty_fifties(const KnownBoard& known, const LayoutCount& counts,
                        std::span<const PotentialFiftyFifty> watched,
                        std::vector<PotentialFiftyFifty>& fifty_fifties);

}  // namespace gridpilot::minesweeper
