#pragma once

#include <span>
#include <vector>

#include "solver/minesweeper/census.hpp"

namespace gridpilot::minesweeper {

/// Two neighbouring cells that may end as a coin toss: they will if exactly one is a mine, and so are all the
/// cells that touch only one of them.
struct FutureToss {
    Spot first = 0;
    int along = 0;   ///< From the first cell to the second.
    int across = 0;  ///< At right angles to that.
    double chance = 0;

    /// The cells whose numbers could tell the two apart.
    [[nodiscard]] std::array<Spot, 6> witnesses() const {
        const Spot before = first - along;
        const Spot after = first + 2 * along;
        return {before, after, before - across, after - across, before + across, after + across};
    }
};

/// The pairs in the interior that are worth watching: mostly in corners and beside known mines.
std::vector<FutureToss> interior_tosses(const Field& field, const Census& census);

/// The frontier's pairs, and those of `watched` that are still in the interior, with their present chances.
void find_future_tosses(const Field& field, const Census& census, std::span<const FutureToss> watched,
                        std::vector<FutureToss>& tosses);

}  // namespace gridpilot::minesweeper
