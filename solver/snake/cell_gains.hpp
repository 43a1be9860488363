#pragma once

#include <vector>

#include "solver/snake/stretch.hpp"
#include "solver/snake/weights.hpp"

namespace gridpilot::snake {

/// Per cell, what a path gains there from the board beyond the cell's neighbours. Body below `tail_rank`
/// will have gone by the meal, and does not count.
std::vector<float> cell_gains(const Stretch& stretch, const Weights& weights, int tail_rank);

}  // namespace gridpilot::snake
