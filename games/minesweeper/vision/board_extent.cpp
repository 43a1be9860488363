#include "games/minesweeper/vision/board_extent.hpp"

#include <algorithm>

#include "board/limits.hpp"
#include "vision/fit/probes.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr int fewest_lines = 3;

/// Shares of a line's cells.
struct LineFit {
    double matched = 0;
    double marked = 0;
    double evident = 0;  ///< Those that no plain margin could pass for.
};

bool is_evidence(const CellFeatures& cell, const Match& match, const Classifier& classifier) {
    constexpr float close = 0.65F;
    if (match.distance > close) return false;
    if (match.cell == Cell::covered) return difference(cell, classifier.looks()[match.look]).rim < close;
    return match.cell != Cell::zero && match.cell != Cell::unknown;
}

LineFit fit_along(const cv::Mat& image, const Geometry& geometry, Side side, const Classifier& classifier,
                  double inset) {
    const std::vector<Point> cells = cells_along(geometry.cells(), side);
    const double share = 1.0 / static_cast<double>(cells.size());
    LineFit fit;
    for (const CellFeatures& cell : features_at(image, geometry, cells, inset)) {
        const Match match = classifier.classify(cell);
        if (match.distance <= 1) fit.matched += share;
        if (!is_evidence(cell, match, classifier)) continue;
        fit.evident += share;
        if (match.cell != Cell::covered) fit.marked += share;
    }
    return fit;
}

/// Cuts at the innermost foreign line near a side: the plain lines of a header can pass for blank cells.
Geometry trimmed(const cv::Mat& image, Geometry geometry, Side side, const Classifier& classifier,
                 double inset) {
    constexpr int lines_to_check_behind = 2;
    Geometry inner = geometry;
    for (int sound = 0; sound <= lines_to_check_behind &&
                        std::min(inner.cells().width, inner.cells().height) > fewest_lines;) {
        const LineFit line = fit_along(image, inner, side, classifier, inset);
        if (line.matched > 0.6 && line.evident > 0.3) break;
        inner = resized(inner, side, -1);
        sound = line.matched < 0.3 ? 0 : sound + 1;
        if (sound == 0) geometry = inner;
    }
    return geometry;
}

bool fits_picture(const Geometry& geometry, const cv::Mat& image) {
    const RealPoint spare{overhang * geometry.pitch().x, overhang * geometry.pitch().y};
    return geometry.origin().x > -spare.x && geometry.column_edges.back() < image.cols + spare.x &&
           geometry.origin().y > -spare.y && geometry.row_edges.back() < image.rows + spare.y &&
           std::max(geometry.cells().width, geometry.cells().height) <= limits::board_side;
}

}  // namespace

Geometry resized(Geometry geometry, Side side, int lines) {
    std::vector<double>& edges = is_upright(side) ? geometry.column_edges : geometry.row_edges;
    const bool at_front = side == Side::left || side == Side::top;
    if (at_front) std::reverse(edges.begin(), edges.end());
    if (lines > 0) {
        edges.push_back(2 * edges.back() - edges[edges.size() - 2]);
    } else {
        edges.pop_back();
    }
    if (at_front) std::reverse(edges.begin(), edges.end());
    return geometry;
}

std::vector<Point> cells_along(Size size, Side side) {
    const bool upright = is_upright(side);
    const Point first{side == Side::right ? size.width - 1 : 0, side == Side::bottom ? size.height - 1 : 0};
    std::vector<Point> cells;
    for (const Point step : points_in(upright ? Size{1, size.height} : Size{size.width, 1}))
        cells.push_back(first + step);
    return cells;
}

bool is_standard_size(const Detection& detection) {
    const std::vector<StandardSize>& sizes = detection.profile->minesweeper.sizes;
    return std::any_of(sizes.begin(), sizes.end(),
                       [&](const StandardSize& size) { return size.board == detection.geometry.cells(); });
}

bool is_shortened_toward(const Detection& detection, Side side) {
    const Size seen = detection.geometry.cells();
    const std::vector<StandardSize>& sizes = detection.profile->minesweeper.sizes;
    return std::any_of(sizes.begin(), sizes.end(), [&](const StandardSize& size) {
        return is_upright(side) ? size.board.height == seen.height && size.board.width > seen.width
                                : size.board.width == seen.width && size.board.height > seen.height;
    });
}

Geometry fit_extent(const cv::Mat& image, const Detection& detection) {
    const Classifier classifier(*detection.profile, detection.lighting);
    const double inset = detection.profile->inset;
    Geometry geometry = detection.geometry;
    for (const Side side : all_sides) {
        geometry = trimmed(image, std::move(geometry), side, classifier, inset);
        for (Geometry larger = resized(geometry, side, 1); fits_picture(larger, image);
             larger = resized(geometry, side, 1)) {
            const LineFit beyond = fit_along(image, larger, side, classifier, inset);
            if (beyond.evident < 0.4 && (beyond.evident < 0.1 || beyond.matched < 0.95)) break;
            // A frame's bevel makes the margin behind it look like covered cells, but for their lines. So
            // does a margin in the colour of cells whose own bevel is faint.
            const BorderStrip strip = border_strip(image, geometry, side);
            const bool is_margin = is_framed(strip, detection) || is_plain_beyond(strip, false);
            if (beyond.marked == 0 && is_margin && !lines_run_on(strip)) break;
            geometry = larger;
        }
    }
    return geometry;
}

}  // namespace gridpilot::minesweeper
