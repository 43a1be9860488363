#pragma once

#include <array>

#include "profiles/look.hpp"
#include "vision/cell_patch.hpp"

namespace gridpilot {

/// What tells one kind of cell from another, in terms that outlast scaling, compression and a change of font.
struct CellFeatures {
    static constexpr int shape_side = 12;

    Bgr face;                ///< The background.
    std::array<Bgr, 4> rim;  ///< Left, top, right and bottom, less the face: bevels and grid lines.
    float strength = 0;      ///< How far the mark stands out from the face; near zero on a blank cell.
    Bgr hue;                 ///< Which way it stands out. Of length 1, unless two colours in the mark cancel.
    float mark_size = 0;     ///< How far the mark spreads from its centre, in sixteenths of a cell.

    /// The mark, centred and brought to one size, with mean 0 and length 1: a dot product is a correlation.
    std::array<float, std::size_t{shape_side} * shape_side> shape{};
    bool any_shape = false;  ///< For a look that names only the colour of its mark.
};

CellFeatures features_of(const CellPatch& sample);

/// A part of that: fills in the ink, size and shape of whatever stands out from the face.
void measure_mark(const CellPatch& sample, CellFeatures& features);

/// Whether the face carries a digit, a flag or the like.
bool has_mark(const CellFeatures& features);

/// Each channel times its gain.
CellFeatures with_gain(CellFeatures features, const Gain& gain);

/// How two cells' features differ. Each part is 1 at its allowance.
struct Difference {
    float face = 0;
    float rim = 0;
    float ink = 0;
    float shape = 0;

    /// Up to 1 for two cells that look alike, and 0 for identical ones.
    [[nodiscard]] float total() const;
};

/// Just the first part, which is cheap and rules out most looks.
float face_distance(const CellFeatures& cell, const CellFeatures& look, const Tolerance& tolerance);

Difference difference(const CellFeatures& cell, const CellFeatures& look, const Tolerance& tolerance = {});

inline float distance(const CellFeatures& cell, const CellFeatures& look, const Tolerance& tolerance = {}) {
    return difference(cell, look, tolerance).total();
}

}  // namespace gridpilot
