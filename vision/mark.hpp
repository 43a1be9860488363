#pragma once

#include "vision/appearance.hpp"

namespace gridpilot {

/// The size of a colour difference, in levels of brightness. Hue counts for less, since JPEG keeps less of
/// it.
float contrast_of(const Shade& difference);

/// Fills in the ink, size and shape of whatever stands out from the appearance's face.
void measure_mark(const Sample& sample, Appearance& appearance);

}  // namespace gridpilot
