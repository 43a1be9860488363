#pragma once

#include <cstdint>
#include <vector>

#include "solver/snake/terrain.hpp"

namespace gridpilot::snake {

/// Lengthens a path that starts next to `from`, until it has `wanted` cells or no room is left, by replacing
/// a step with three round a square. It takes only cells marked `spare`, and none twice.
CellPath with_detours(const Terrain& terrain, int from, const CellPath& path, std::vector<std::uint8_t> spare,
                      int wanted);

}  // namespace gridpilot::snake
