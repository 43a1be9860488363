#pragma once

#include <array>

#include "board/geometry.hpp"
#include "profiles/profile.hpp"

namespace gridpilot {

/// How a picture differs from a profile's looks as a whole.
struct Lighting {
    std::array<float, 3> gain{1, 1, 1};  ///< Blue, green and red: what undoes a night-light's tint.
    float blur = 0;                      ///< From scaling and compression, in sixteenths of a cell.
    float colour_blur = 0;               ///< The same for colour, which JPEG blurs more.
};

/// A board found in a picture.
struct Detection {
    const Profile* profile = nullptr;  ///< Not owned.
    Geometry geometry;
    Lighting lighting;
    double score = 0;  ///< From 0 to 1: how well the profile's looks fit the cells.
    Sides cut_off;     ///< Where the board may go on past the picture's edge.
    Sides hidden;      ///< Where it goes on under something else, so that its size is not known.
};

}  // namespace gridpilot
