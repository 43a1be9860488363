#pragma once

namespace gridpilot::snake {

/// What `best` likes in a path, beyond its being short. All are in moves.
struct Weights {
    // For each cell of the path.
    float beside_wall = 0;   ///< Gained per wall or edge next to it.
    float beside_body = 0;   ///< Gained per body cell next to it,
    float beside_fresh = 0;  ///< and up to this much more, the longer that one will stay.
    float beside_path = 0;   ///< Gained per earlier cell of the same path next to it.
    float new_block = 0;     ///< Lost for opening a block,
    float new_junction = 0;  ///< or a junction.
    // For the position after the meal.
    float outlook = 0;  ///< Lost per move that the next meal is expected to take.
    float wait_cap = 0;
    float tail_near = 0;
    float spare_a = 0;
    float spare_b = 0;
};

/// How hard `best` searches, and what for. Benchmarks switch parts off to show what each is worth.
struct Tuning {
    /// For an empty board, a half-full one and a full one; between those, a blend.
    Weights empty{.beside_wall = 0.25F,
                  .beside_fresh = 0.5F,
                  .beside_path = 0.5F,
                  .new_block = 0.25F,
                  .new_junction = 0.25F,
                  .outlook = 1,
                  .wait_cap = 0.7F};
    Weights half = empty;
    Weights full = empty;
    int paths_per_cell = 1;
    int slack = 16;  ///< How many moves longer than the quickest a plan may be.
    int passes = 2;
    int floor_step = 4;
    int mode = 0;

    [[nodiscard]] Weights at_fill(float fill) const;
};

}  // namespace gridpilot::snake
