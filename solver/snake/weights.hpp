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

    float outlook = 0;  ///< Lost per move that the meal after this one is expected to take.
};

/// What `best` searches for, and how far. The benchmarks switch parts off to show what each is worth.
///
/// The figures are for 30x30, where they were fitted by playing games with random changes to them and moving
/// towards the changes that did better. Tidiness and slack scale with the board's side.
struct Tuning {
    Weights empty{0.15F, -0.2F, 0.1F, 0.3F, 0.35F, 0.45F, 0.6F, 0.5F};
    Weights half{0.6F, -0.05F, 0.47F, 1.2F, 0.75F, 0.7F, 1.0F, 0.6F};
    Weights full{0.5F, 0.04F, 0.5F, 1.14F, 0.84F, 0.66F, 0.4F, 0.5F};
    int slack = 32;  ///< How many moves longer than the quickest a plan may be.

    /// A blend of the three, by how full the board is.
    [[nodiscard]] Weights weights_for(int length, int cells) const;
    [[nodiscard]] int slack_for(int cells) const;
};

}  // namespace gridpilot::snake
