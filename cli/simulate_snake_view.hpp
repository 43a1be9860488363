#pragma once

#include "cli/simulation.hpp"
#include "solver/snake/simulator.hpp"

namespace gridpilot::cli {

/// Plays the games of a plan one by one, drawing them on stdout. A colour terminal gets a picture that
/// redraws itself; anything else gets frames of grid text, one under the other.
Simulation watch_snake(const snake::Setup& setup, const BatchPlan& plan, int moves_per_second);

}  // namespace gridpilot::cli
