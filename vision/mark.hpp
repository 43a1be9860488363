#pragma once

#include "vision/appearance.hpp"

namespace gridpilot {

/// Fills in the ink, size and shape of whatever stands out from the appearance's face.
void measure_mark(const Sample& sample, Appearance& appearance);

}  // namespace gridpilot
