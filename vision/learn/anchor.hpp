#pragma once

#include "board/geometry.hpp"

namespace gridpilot {

/// A pixel as a place tied to the board's nearest corner or middle, which holds on a board of another size.
Anchor anchor_of(Point pixel, const Geometry& geometry);

}  // namespace gridpilot
