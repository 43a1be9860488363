#pragma once

namespace gridpilot::snake {

/// What `best` likes in a path, beyond its being short. All are in moves.
struct Weights {
    // Tidiness, for each cell of the path.
    float beside_wall = 0;   ///< Gained per wall or edge next to it.
    float beside_tail = 0;   ///< Gained per body cell next to it that is about to move on,
    float beside_waist = 0;  ///< that is half way along,
    float beside_neck = 0;   ///< or that will stay longest. Cells in between get a blend.
    float beside_path = 0;   ///< Gained per earlier cell of the same path next to it.
    float new_block = 0;     ///< Lost for joining a block,
    float new_junction = 0;  ///< or a junction.

    float next_meal = 0;  ///< Lost per move that the meal after this one is expected to take.
};

/// What `best` searches for, and how far. The benchmarks switch parts off to show what each is worth.
///
/// The figures are for 30x30, where they were fitted by playing games with random changes to them and moving
/// towards the changes that did better. Tidiness and slack scale with the board's side.
struct Tuning {
    // clang-format off
    //            wall    tail   waist  neck   path   block  junct. next_meal
    Weights empty{0.20F, -0.18F, 0.06F, 0.23F, 0.17F, 0.45F, 0.60F, 0.48F};
    Weights half {0.58F, -0.12F, 0.36F, 1.26F, 0.77F, 0.84F, 1.03F, 0.54F};
    Weights full {0.31F,  0.01F, 0.35F, 0.84F, 0.56F, 0.64F, 0.45F, 0.45F};
    // clang-format on
    int slack = 32;  ///< How many moves longer than the quickest a plan may be.

    /// A blend of the three, by how full the board is.
    [[nodiscard]] Weights weights_for(int length, int cells) const;
    [[nodiscard]] int slack_for(int cells) const;
};

}  // namespace gridpilot::snake
