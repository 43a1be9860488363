#pragma once

#include <optional>

#include "games/snake/learn/clip.hpp"
#include "vision/detection.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot::snake {

/// A snake seen in motion, and just enough of a profile to follow it.
struct MovingSnake {
    Profile profile;
    Geometry geometry;
};

/// Tries guesses at the colours until one gives a board on which a snake can be followed through the clip.
std::optional<MovingSnake> recognise_snake(Clip clip, const SearchHints& hints);

/// A look of one flat colour.
Look plain_look(Cell cell, Colour colour);

}  // namespace gridpilot::snake
