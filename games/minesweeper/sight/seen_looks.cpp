#include "games/minesweeper/sight/seen_looks.hpp"

#include <algorithm>
#include <cmath>

namespace gridpilot::minesweeper {
namespace {

/// How strongly the board's digits stand out; 0 if it has none.
float digit_strength(const SeenLooks& seen) {
    float sum = 0;
    float cells = 0;
    for (const SeenLook& look : seen.looks) {
        if (!is_number(look.plain_kind())) continue;
        sum += look.features.strength * static_cast<float>(look.cells.size());
        cells += static_cast<float>(look.cells.size());
    }
    return sum / std::max(cells, 1.0F);
}

/// No number can be surrounded by its like.
bool fills_an_area(const SeenLook& look, const ClusterGrid& grid) {
    return std::ranges::any_of(look.cells, [&](Point cell) {
        return grid.count_neighbours(cell, [&](LookId other) { return other != grid[cell]; }) == 0;
    });
}

void find_blank_looks(SeenLooks& seen) {
    // Gloss and texture are this faint beside a skin's digits.
    const float faint = 0.25F * digit_strength(seen);
    const auto may_be_blank = [](const SeenLook& look) {
        const MarkGuess shape = look.odds.best();
        return shape.probability < 0.9F || shape.kind == Cell::unknown || shape.kind == Cell::covered;
    };
    for (SeenLook& look : seen.looks) {
        look.bare = look.odds[Cell::covered] > 0.9F || (may_be_blank(look) && look.features.strength < faint);
        // Some skins have a picture for a covered cell or a zero.
        look.blank = look.bare || (may_be_blank(look) && fills_an_area(look, seen.grid));
    }
    for (auto look = seen.looks.begin(); look != seen.looks.end();) {
        const auto is_twin = [&](const SeenLook& other) {
            return other.blank && distance(look->features, other.features) < 1;
        };
        const auto twin = look->blank || !may_be_blank(*look) ? seen.looks.end()
                                                              : std::ranges::find_if(seen.looks, is_twin);
        if (twin == seen.looks.end()) {
            ++look;
            continue;
        }
        look->blank = true;
        look->bare = twin->bare;
        look = seen.looks.begin();
    }
}

}  // namespace

Cell SeenLook::plain_kind() const {
    const MarkGuess shape = odds.best();
    return !blank && shape.probability > 0.97F ? shape.kind : Cell::unknown;
}

bool SeenLooks::has(Cell kind) const {
    return std::ranges::count(looks, kind, &SeenLook::kind) > 0;
}

Solver SeenLooks::solver() const {
    return Solver({.strategy = Strategy::safest, .open_edges = open_edges});
}

Board SeenLooks::board() const {
    Board labels(grid.size());
    for (const Point cell : grid.points()) labels[cell] = at(cell).kind;
    return labels;
}

bool SeenLooks::is_on_open_edge(Point cell) const {
    return (open_edges.left && cell.x == 0) || (open_edges.right && cell.x == grid.width() - 1) ||
           (open_edges.top && cell.y == 0) || (open_edges.bottom && cell.y == grid.height() - 1);
}

std::optional<SeenLooks> see_looks(const cv::Mat& image, const Geometry& geometry) {
    // Shading and JPEG give a large board up to 200. Text and photographs have a look for each cell.
    const int most_looks = std::min(400, 30 + geometry.cells().area() / 2);
    CellClusters clusters;
    SeenLooks seen{.grid = ClusterGrid(geometry.cells())};
    for (const Point cell : seen.grid.points()) {
        const LookId look = seen.grid[cell] = clusters.assign(image, geometry, cell);
        if (look == most_looks) return std::nullopt;
        if (look == std::ssize(seen.looks))
            seen.looks.push_back({clusters.features(look), clusters.tile(look)});
        seen.looks[look].cells.push_back(cell);
    }
    if (seen.looks.size() < 2) return std::nullopt;
    for (SeenLook& look : seen.looks) look.odds = mark_odds(image, geometry, look.cells.front());
    find_blank_looks(seen);
    return seen;
}

float ground_distance(const CellFeatures& a, const CellFeatures& b) {
    const Difference parts = difference(a, b);
    return std::hypot(parts.face, parts.rim);
}

}  // namespace gridpilot::minesweeper
