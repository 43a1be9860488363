#include "solver/minesweeper/dead_cells.hpp"

#include <bit>

namespace gridpilot::minesweeper {
namespace {

/// One bit for each cell of a square round some centre, eight bits a row.
using Patch = std::uint64_t;

constexpr std::array<int, 8> patch_steps{-9, -8, -7, -1, 1, 7, 8, 9};
constexpr int patch_centre = 3 * 8 + 3;

Patch undecided_around(const Field& field, const Census& census, Spot spot, int place) {
    Patch patch = 0;
#pragma GCC unroll 8
    for (std::size_t side = 0; side < patch_steps.size(); ++side)
        patch |= Patch{census.is_undecided(spot + field.around()[side])} << (place + patch_steps[side]);
    return patch;
}

Patch clues_within_two(const Field& field, Spot spot) {
    Patch patch = 0;
    for (int y = -2; y <= 2; ++y) {
#pragma GCC unroll 5
        for (int x = -2; x <= 2; ++x) {
            const Spot near = spot + y * field.stride() + x;
            patch |= (Patch{field.is_open(near)} & Patch{field.covered_around(near) > 1})
                     << (patch_centre + 8 * y + x);
        }
    }
    return patch;
}

}  // namespace

Prospect prospect_of(const Field& field, const Census& census, Spot spot) {
    Patch news = undecided_around(field, census, spot, patch_centre);
    // A cell beyond an open edge lies too near the end of the margin to look two steps on.
    Patch clues = news != 0 && field.is_playable(spot) ? clues_within_two(field, spot) : 0;
    for (; clues != 0 && news != 0; clues &= clues - 1) {
        const int place = std::countr_zero(clues);
        const Spot clue = spot + (place / 8 - 3) * field.stride() + place % 8 - 3;
        const Patch counted = undecided_around(field, census, clue, place) & ~(Patch{1} << patch_centre);
        if ((counted & ~news) == 0) news &= ~counted;
    }
    Prospect prospect{.all_clear = news != 0 ? 1.0 : 0.0};
    for (std::size_t side = 0; side < patch_steps.size(); ++side) {
        if ((news >> (patch_centre + patch_steps[side]) & 1) == 0) continue;
        ++prospect.news;
        prospect.all_clear *= 1 - census.risk(spot + field.around()[side]);
    }
    return prospect;
}

}  // namespace gridpilot::minesweeper
