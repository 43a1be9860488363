#pragma once

#include <array>

namespace gridpilot::snake {

/// A weight for each body cell, by how long it will stay.
struct AlongBody {
    float tail = 0;
    float waist = 0;
    float neck = 0;

    /// The parabola through the three, from 0 at the tail to 1 at the neck.
    [[nodiscard]] float at(float along) const {
        return tail + along * (neck - tail) + 4 * along * (1 - along) * (waist - (tail + neck) / 2);
    }
};

/// What `best` likes in a path, beyond its being short. All are in moves.
struct Weights {
    // Tidiness, for each cell of the path.
    float beside_wall = 0;   ///< Gained per wall or edge next to it,
    AlongBody beside_body;   ///< per body cell next to it,
    float beside_path = 0;   ///< and per earlier cell of the same path next to it.
    float new_block = 0;     ///< Lost for joining a block,
    float new_junction = 0;  ///< or a junction.

    // The wider board, for each cell of the path. These fade along it, as the body moves on.
    AlongBody near_body;   ///< Gained where all the cells within four steps are body.
    float off_centre = 0;  ///< Gained per board's side that it lies from the middle of the free cells.
    float move = 0;        ///< Lost.

    // The meal after this one.
    float next_meal = 0;  ///< Lost per move that it is expected to take,
    float long_wait = 0;  ///< again for those beyond the first fifty,
    float cut_off = 0;    ///< and per percent of the free cells that cannot be reached for a long while.

    float slack = 0;  ///< How many moves longer than the quickest a plan may be.
};

/// What `best` searches for, and how far. The benchmarks switch parts off to show what each is worth.
///
/// The figures are for 30x30, where they were fitted by playing games with random changes to them and moving
/// towards the changes that did better. All but those of the next meal scale with the board's side.
struct Tuning {
    /// For an empty board, and then for each further quarter that is filled.
    // clang-format off
    std::array<Weights, 5> by_fill{{
        // wall  beside body              path    block   junct.  near body                 centre  move    next    long    cut off slack
        { 0.15F, {-0.15F, -0.26F,  0.41F}, -0.26F,  0.54F,  0.22F, { 0.78F,  1.00F,  2.91F},  0.52F,  1.34F,  0.50F,  0.17F,  0.28F, 29},
        { 0.64F, {-0.35F,  0.17F,  1.33F},  0.42F,  1.02F,  0.99F, {-1.62F,  0.84F, -0.34F},  3.12F,  1.95F,  0.44F,  0.16F,  0.63F, 52},
        { 0.63F, {-0.45F,  0.36F,  1.87F},  1.03F,  1.25F,  1.61F, {-2.70F,  2.38F, -2.09F},  1.46F,  1.42F,  0.60F,  0.08F,  0.38F, 64},
        { 0.16F, {-0.15F,  0.13F,  1.47F},  1.05F,  0.76F,  1.08F, {-5.11F,  2.03F, -0.84F},  0.14F,  0.94F,  0.65F,  0.08F, -0.03F, 60},
        { 0.10F, { 0.07F,  0.19F,  0.91F},  0.83F,  0.38F,  0.58F, {-2.72F,  0.03F, -1.60F},  2.18F,  1.07F,  0.50F, -0.06F, -0.18F, 40},
    }};
    // clang-format on

    /// A blend of the two nearest.
    [[nodiscard]] Weights weights_for(int length, int cells) const;
};

}  // namespace gridpilot::snake
