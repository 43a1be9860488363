#include "board/geometry.hpp"

#include <cassert>
#include <cmath>

namespace gridpilot {
namespace {

int nearest_pixel(double position) {
    return static_cast<int>(std::floor(position + 0.5));
}

Rect between(double left, double top, double right, double bottom) {
    const Point corner{nearest_pixel(left), nearest_pixel(top)};
    return {corner.x, corner.y, nearest_pixel(right) - corner.x, nearest_pixel(bottom) - corner.y};
}

}  // namespace

Geometry Geometry::regular(RealPoint origin, RealPoint pitch, Size cells) {
    Geometry geometry;
    for (int x = 0; x <= cells.width; ++x) geometry.column_edges.push_back(origin.x + x * pitch.x);
    for (int y = 0; y <= cells.height; ++y) geometry.row_edges.push_back(origin.y + y * pitch.y);
    return geometry;
}

Size Geometry::cells() const {
    return {std::max(0, static_cast<int>(column_edges.size()) - 1),
            std::max(0, static_cast<int>(row_edges.size()) - 1)};
}

RealPoint Geometry::origin() const {
    return {column_edges.front(), row_edges.front()};
}

RealPoint Geometry::pitch() const {
    assert(column_edges.size() >= 2 && row_edges.size() >= 2);
    return {(column_edges.back() - column_edges.front()) / cells().width,
            (row_edges.back() - row_edges.front()) / cells().height};
}

Rect Geometry::bounds() const {
    return between(column_edges.front(), row_edges.front(), column_edges.back(), row_edges.back());
}

Rect Geometry::bounds_of(Point cell) const {
    assert(cells().contains(cell));
    return between(column_edges[cell.x], row_edges[cell.y], column_edges[cell.x + 1], row_edges[cell.y + 1]);
}

Point Geometry::centre_of(Point cell) const {
    const Rect box = bounds_of(cell);
    return {box.x + box.width / 2, box.y + box.height / 2};
}

std::optional<Point> Geometry::cell_at(Point pixel) const {
    const auto index_in = [](const std::vector<double>& edges, int place) {
        return static_cast<int>(std::ranges::upper_bound(edges, place + 0.5) - edges.begin()) - 1;
    };
    const Point cell{index_in(column_edges, pixel.x), index_in(row_edges, pixel.y)};
    return cells().contains(cell) ? std::optional(cell) : std::nullopt;
}

Point Geometry::pixel_at(const Anchor& anchor) const {
    return {nearest_pixel(origin().x + (anchor.at.x * cells().width + anchor.offset.x) * pitch().x),
            nearest_pixel(origin().y + (anchor.at.y * cells().height + anchor.offset.y) * pitch().y)};
}

Geometry Geometry::shifted(RealPoint by) const {
    Geometry moved = *this;
    for (double& edge : moved.column_edges) edge += by.x;
    for (double& edge : moved.row_edges) edge += by.y;
    return moved;
}

}  // namespace gridpilot
