#pragma once

#include "tests/training/marks/dice.hpp"
#include "tests/training/marks/glyphs.hpp"

namespace gridpilot::training {

/// A BGRA cell of a made-up skin, as a screenshot would show it. `covered` has no mark.
cv::Mat draw_cell(Cell kind, const Glyphs& glyphs, Dice dice);

}  // namespace gridpilot::training
