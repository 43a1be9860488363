#pragma once

#include <optional>

#include "play/calibration/snake/film.hpp"
#include "vision/grid_locator.hpp"
#include "vision/sighting.hpp"

namespace gridpilot {

/// A snake seen in motion, and just enough of a profile to follow it.
struct FirstSight {
    Profile profile;
    Geometry geometry;
};

/// Tries guesses at the colours until one gives a board on which a snake can be followed through the film.
std::optional<FirstSight> recognise_snake(Film film, const SearchHints& hints);

/// A look of one flat colour.
Look plain_look(Cell cell, Colour colour);

}  // namespace gridpilot
