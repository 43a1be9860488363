#pragma once

#include <vector>

#include "vision/classifier.hpp"

namespace gridpilot::minesweeper {

/// Whether the probes show a game in the detection's skin. A fair score is not enough: tables, calendars and
/// other skins are mostly plain cells too, and plain cells are much alike.
bool is_plausible(const Detection& detection, const Classifier& classifier,
                  const std::vector<CellFeatures>& probes);

}  // namespace gridpilot::minesweeper
