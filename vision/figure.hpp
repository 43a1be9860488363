#pragma once

#include "profiles/look.hpp"
#include "vision/sample.hpp"

namespace gridpilot {

Shade shade_of(Colour colour);

/// A look as the classifier would sample it from a screen: a tile is resampled, and a figure is drawn.
Sample sample_look(const Look& look, double inset = 0);

}  // namespace gridpilot
