#include "solver/minesweeper/dead_cells.hpp"

#include <bit>

namespace gridpilot::minesweeper {
namespace {

/// One bit for each cell of a square round some centre, eight bits a row.
using Bitboard = std::uint64_t;

constexpr std::array<int, 8> bit_steps{-9, -8, -7, -1, 1, 7, 8, 9};
constexpr int centre_bit = 3 * 8 + 3;

Bitboard undecided_around(const KnownBoard& known, const LayoutCount& counts, CellIndex cell, int place) {
    Bitboard bits = 0;
#pragma GCC unroll 8
    for (std::size_t side = 0; side < bit_steps.size(); ++side)
        bits |= Bitboard{counts.is_undecided(cell + known.around()[side])} << (place + bit_steps[side]);
    return bits;
}

Bitboard clues_within_two(const KnownBoard& known, CellIndex cell) {
    Bitboard bits = 0;
    for (int y = -2; y <= 2; ++y) {
#pragma GCC unroll 5
        for (int x = -2; x <= 2; ++x) {
            const CellIndex near = cell + y * known.stride() + x;
            bits |= (Bitboard{known.is_open(near)} & Bitboard{known.covered_around(near) > 1})
                    << (centre_bit + 8 * y + x);
        }
    }
    return bits;
}

}  // namespace

InformationGain information_gain(const KnownBoard& known, const LayoutCount& counts, CellIndex cell) {
    Bitboard unknowns = undecided_around(known, counts, cell, centre_bit);
    // A cell beyond an open edge lies too near the end of the margin to look two steps on.
    Bitboard clues = unknowns != 0 && known.is_playable(cell) ? clues_within_two(known, cell) : 0;
    for (; clues != 0 && unknowns != 0; clues &= clues - 1) {
        const int place = std::countr_zero(clues);
        const CellIndex clue = cell + (place / 8 - 3) * known.stride() + place % 8 - 3;
        const Bitboard counted = undecided_around(known, counts, clue, place) & ~(Bitboard{1} << centre_bit);
        if ((counted & ~unknowns) == 0) unknowns &= ~counted;
    }
    InformationGain gain{.all_clear = unknowns != 0 ? 1.0 : 0.0};
    for (std::size_t side = 0; side < bit_steps.size(); ++side) {
        if ((unknowns >> (centre_bit + bit_steps[side]) & 1) == 0) continue;
        ++gain.unknowns;
        gain.all_clear *= 1 - counts.risk(cell + known.around()[side]);
    }
    return gain;
}

}  // namespace gridpilot::minesweeper
