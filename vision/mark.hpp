#pragma once

#include "vision/cell_features.hpp"

namespace gridpilot {

/// Fills in the ink, size and shape of whatever stands out from the cell's face.
void measure_mark(const CellPatch& sample, CellFeatures& features);

}  // namespace gridpilot
