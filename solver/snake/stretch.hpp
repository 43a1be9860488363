#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/snake/lanes.hpp"

namespace gridpilot::snake {

/// A snake fitted to the lanes. The invariant of `best` is `first_rank == 0`: the whole body is an unbroken
/// stretch of some cycle through all the lanes, so following that cycle is safe wherever food appears.
struct Stretch {
    static constexpr int untouched = -1;

    const SearchState* state = nullptr;
    const Lanes* lanes = nullptr;
    int head = no_cell;
    int tail = no_cell;
    int behind = no_cell;
    /// From this rank to the head, the body is such a stretch. Any older part is only in the way.
    int first_rank = 0;
    /// Per site, the highest rank of the body that lies on it. A site is clear once the tail has passed that.
    std::vector<int> last_rank;
    /// Per cell, with the alternate cells as one.
    std::vector<int> free_at;
    std::vector<std::uint8_t> has_food;
    std::vector<int> foods;

    /// The rank that the tail will have reached after a meal on this move.
    [[nodiscard]] int tail_rank_after_meal(int move) const { return std::max(0, move - 1 - state->owed()); }
    /// The reverse: the first move on which a meal leaves the tail at this rank or beyond.
    [[nodiscard]] int first_meal_with_tail_at(int rank) const {
        return rank == 0 ? 1 : rank + 1 + state->owed();
    }
};

/// `against` is `lanes` reversed. Nothing if the head is not on the lanes.
std::optional<Stretch> fit_stretch(const SearchState& state, const Lanes& lanes, const Lanes& against,
                                   const AlternateCells& alternates);

/// For a stretch that is the whole body: follows one of the cycles that contain it, to a food or else until
/// it has been through every free cell. This is the plan that always exists. Where it has a choice it heads
/// for the food.
CellPath follow_stretch(const Stretch& stretch);

/// For the same: a move that keeps the invariant and the free cells together. `no_cell` if the only one
/// reverses.
int tidy_step(const Stretch& stretch);

/// Per cell, the fewest moves along the lanes to a food, over cells that the tail has left by `tail_rank`.
std::vector<int> distances_to_food(const Stretch& stretch, int tail_rank);

/// Longer than any path, and still safe to add to.
constexpr int out_of_reach = 1 << 24;

}  // namespace gridpilot::snake
