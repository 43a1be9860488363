#pragma once

#include "profiles/look.hpp"
#include "vision/cell_patch.hpp"

namespace gridpilot {

Bgr bgr_of(Colour colour);

/// A look as the classifier would sample it from a screen: a tile is resampled, and a figure is drawn.
CellPatch sample_look(const Look& look, double inset = 0);

}  // namespace gridpilot
