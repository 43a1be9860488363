#pragma once

#include <memory>
#include <vector>

#include "board/geometry.hpp"
#include "profiles/profile.hpp"
#include "vision/cell_patch.hpp"

namespace gridpilot {

/// How a picture differs from a profile's looks as a whole.
struct Lighting {
    Gain gain = no_gain;    ///< What undoes a night-light's tint.
    float blur = 0;         ///< From scaling and compression, in sixteenths of a cell.
    float colour_blur = 0;  ///< The same for colour, which JPEG blurs more.

    friend bool operator==(const Lighting&, const Lighting&) = default;
};

/// A board found in a picture.
struct Detection {
    std::shared_ptr<const Profile> profile;
    Geometry geometry;
    Lighting lighting;
    double score = 0;      ///< From 0 to 1: how well the profile's looks fit the cells.
    Sides cut_off;         ///< Where nothing proves that the board ends.
    Sides occluded_sides;  ///< Where it goes on under something else, so that its size is not known.
    /// It shows a start screen or a message, and no cells. The geometry is then one cell over all of it,
    /// which places the start and restart steps.
    bool idle = false;
    /// The profile resembles the board, but too little shows that it was made for this game.
    bool near_fit = false;
    Sides stops_short;  ///< Those of `cut_off` where the board is seen not to end as the geometry does.
    std::vector<Rect> other_boards;  ///< In the same picture.
};

/// A candidate that was turned down.
struct Rejection {
    std::string profile;
    Rect place;
    std::string_view reason;  ///< A clause.
};

/// What a detector made of a picture.
struct Candidates {
    std::vector<Detection> boards;  ///< The best first.
    std::vector<Rejection> rejected;
};

}  // namespace gridpilot
