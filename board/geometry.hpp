#pragma once

#include <optional>
#include <vector>

#include "board/point.hpp"

namespace gridpilot {

/// A place near a board that moves and scales with it, such as a restart button or a counter.
struct Anchor {
    RealPoint at;      ///< A share of the board's width and height: {0.5, 0} is the middle of its top edge.
    RealPoint offset;  ///< From there, in cells.

    friend bool operator==(const Anchor&, const Anchor&) = default;
};

/// Where a grid lies in a picture. Each line has its own position, because toolkits that share out spare
/// pixels make some cells wider than others.
struct Geometry {
    std::vector<double> column_edges;  ///< One more than there are columns, ascending.
    std::vector<double> row_edges;

    static Geometry regular(RealPoint origin, RealPoint pitch, Size cells);

    [[nodiscard]] Size cells() const;
    [[nodiscard]] RealPoint origin() const;
    [[nodiscard]] RealPoint pitch() const;  ///< The mean cell size.

    /// In whole pixels.
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] Rect bounds_of(Point cell) const;
    [[nodiscard]] Point centre_of(Point cell) const;
    [[nodiscard]] std::optional<Point> cell_at(Point pixel) const;
    [[nodiscard]] Point pixel_at(const Anchor& anchor) const;

    [[nodiscard]] Geometry shifted(RealPoint by) const;

    friend bool operator==(const Geometry&, const Geometry&) = default;
};

}  // namespace gridpilot
