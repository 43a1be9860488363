#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>
#include <vector>

#include "board/game.hpp"

namespace gridpilot {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend bool operator==(const Colour&, const Colour&) = default;
};

/// A strip along some sides of a cell: a grid line, a gap or half of a bevel.
struct Stripe {
    Sides sides;
    Colour colour;
    double width = 0.0625;  ///< As a share of the cell.
};

/// A look described by measurements, where a tile would copy someone's art or be more than is needed.
struct Figure {
    Colour face;                  ///< The cell's background.
    std::vector<Stripe> stripes;  ///< Painted in order.
    std::optional<Colour> ink;    ///< The mark on the face, if there is one.

    /// The mark, row by row, from "." (face) through the digits to "#" (ink). With none, any mark of that ink
    /// fits.
    std::vector<std::string> shape;
    RealPoint size{0.6, 0.6};  ///< Of the mark, as a share of the cell.

    /// A second colour, painted over the mark in the same box: a flag's pole, or the shine on a mine.
    std::optional<Colour> accent;
    std::vector<std::string> accent_shape;
};

/// One way that a kind of cell can look: a picture of one whole cell, or a figure.
struct Look {
    Cell cell = Cell::unknown;
    std::string tile_name;  ///< The tile's file within the profile's folder; empty for a figure.
    cv::Mat tile;           ///< BGRA.
    std::optional<Figure> figure;
};

/// How far a cell may stray from a look, each as a multiple of the usual allowance.
struct Tolerance {
    double face = 1;
    double rim = 1;
    double ink = 1;
    double shape = 1;
};

}  // namespace gridpilot
