#include "vision/grid_locator.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "vision/grid/gaps.hpp"
#include "vision/grid/recurrence.hpp"
#include "vision/grid/ruled_grids.hpp"
#include "vision/grid/tiled_grids.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// Of a board's cells. The rest may be rare marks, or lie under a message.
constexpr double least_recurring = 0.6;

/// Many clear cells convince more than a few, and square ones more than a table's or a text's.
double rank_of(const GridProposal& grid) {
    const RealPoint pitch = grid.geometry.pitch();
    const double squareness = std::min(pitch.x, pitch.y) / std::max(pitch.x, pitch.y);
    return std::pow(grid.evidence, 6) * std::pow(squareness, 2) * std::log(grid.geometry.cells().area());
}

void sort_by_rank(std::vector<GridProposal>& grids) {
    std::ranges::stable_sort(grids, std::greater{}, rank_of);
}

bool lies_mostly_in(const Geometry& part, const Geometry& whole) {
    return 2 * part.bounds().overlap(whole.bounds()).size().area() > part.bounds().size().area();
}

struct RuledGrid {
    RecurringCells cells;
    bool sure = false;
};

bool is_whole_number_of(double tile, double cell) {
    return std::abs(std::remainder(cell, tile)) < 0.05 * cell;
}

/// Whether tiles explain a ruled grid's part of the picture better than its lines do. The lines are then only
/// some of the board's, or are strokes of its sprites.
bool supersedes(const RecurringCells& tiled, const RuledGrid& ruled) {
    const Geometry& by_tiles = tiled.geometry;
    const Geometry& by_lines = ruled.cells.geometry;
    if (tiled.share_within(by_lines.bounds()) < 0.5) return false;  // Wallpaper behind the board.
    const double ratio = by_tiles.pitch().x / by_lines.pitch().x;
    if (ratio < 0.75 && tiled.splits_cells) return false;
    if (ratio > 1.5 && ruled.cells.splits_cells && !ruled.sure) return true;

    const int gain = tiled.count() - ruled.cells.count();
    const int line = std::min(by_tiles.cells().width, by_tiles.cells().height);
    const bool larger = by_tiles.cells().area() > by_lines.cells().area();
    const double apart = std::max(std::abs(by_tiles.origin().x - by_lines.origin().x),
                                  std::abs(by_tiles.origin().y - by_lines.origin().y));
    const bool same = by_tiles.cells() == by_lines.cells() && apart < 0.15 * by_tiles.pitch().x;
    // A frame that overlaps the outer cells keeps them from recurring, so a larger grid need gain nothing.
    if (!ruled.sure) return gain > (same ? line / 2 : (larger ? -line / 2 : 0));
    const bool in_step = is_whole_number_of(by_tiles.pitch().x, by_lines.pitch().x) &&
                         is_whole_number_of(by_tiles.pitch().y, by_lines.pitch().y);
    if (same || (!in_step && ruled.cells.share_within(by_lines.bounds()) > least_recurring)) return false;
    // A grid that straddles the cells has room for one more line.
    return gain > (larger ? line : line / 2);
}

/// Corrects the extent of the best few by their cells' looks, unless it was given.
std::vector<RuledGrid> correct_best(const cv::Mat& image, bool sized, std::vector<GridProposal>& grids) {
    constexpr std::size_t most_corrected = 3;
    constexpr double flawless = 0.99;  // One foreign line would lower it further.
    std::vector<RuledGrid> ruled;
    for (GridProposal& grid : std::span(grids).first(std::min(grids.size(), most_corrected))) {
        const auto holds_it = [&](const RuledGrid& better) {
            return better.sure && lies_mostly_in(grid.geometry, better.cells.geometry);
        };
        if (std::ranges::any_of(ruled, holds_it)) continue;
        const Resizing resizing = grid.evidence > flawless ? Resizing::grow : Resizing::trim_and_grow;
        const Geometry centred = centred_between_gaps(image, grid.geometry);
        ruled.push_back({find_recurring_cells(image, centred, sized ? Resizing::none : resizing),
                         grid.evidence > sure_evidence});
        grid.geometry = ruled.back().cells.geometry;
    }
    return ruled;
}

/// Where clear lines show a grid, tiles can only improve on that one, and the search is kept short.
std::vector<Geometry> tiled_grids_beside(const cv::Mat& image, const std::vector<RuledGrid>& ruled) {
    if (ruled.empty() || !ruled.front().sure) return find_tiled_grids(image, bounds_of(image), 2);
    const Geometry& grid = ruled.front().cells.geometry;
    return find_tiled_grids(image, part_within(image, grid.bounds().grown(cvRound(6 * grid.pitch().x))), 1);
}

void add_tiled_grids(const cv::Mat& image, std::optional<Size> size, std::vector<GridProposal>& grids) {
    constexpr double tiled_evidence = 0.9;  // Wallpaper recurs too, so clear lines rank first.
    const std::vector<RuledGrid> ruled = correct_best(image, size.has_value(), grids);
    std::optional<RecurringCells> earlier;
    for (const Geometry& found : tiled_grids_beside(image, ruled)) {
        // Long lines recur at any step, so a board may yield a false pitch after its own.
        if (earlier && earlier->share_within(found.bounds()) > 0.5) continue;
        const RecurringCells tiled = find_recurring_cells(image, found, Resizing::grow);
        if (tiled.share_within(tiled.geometry.bounds()) < least_recurring) continue;
        earlier = tiled;
        if (size && tiled.geometry.cells() != *size) continue;
        const auto is_rival = [&](const Geometry& other) {
            return lies_mostly_in(other, tiled.geometry) || lies_mostly_in(tiled.geometry, other);
        };
        const auto rival =
            std::ranges::find_if(ruled, [&](const RuledGrid& grid) { return is_rival(grid.cells.geometry); });
        if (rival != ruled.end() && !supersedes(tiled, *rival)) continue;
        std::erase_if(grids, [&](const GridProposal& grid) { return is_rival(grid.geometry); });
        grids.push_back(
            {tiled.geometry, rival != ruled.end() && rival->sure ? sure_evidence : tiled_evidence});
    }
    sort_by_rank(grids);
}

std::vector<GridProposal> grids_within(const cv::Mat& image, const SearchHints& hints, bool with_tiles) {
    const Rect region = part_within(image, hints.region);
    if (region.empty()) return {};
    std::vector<GridProposal> found = find_ruled_grids(crop(image, region), hints.board);
    sort_by_rank(found);
    if (with_tiles) add_tiled_grids(crop(image, region), hints.board, found);

    // With both hints the user may have drawn the board's exact outline, which needs no edges at all.
    if (hints.region && hints.board) {
        const RealPoint pitch{static_cast<double>(region.width) / hints.board->width,
                              static_cast<double>(region.height) / hints.board->height};
        found.push_back({Geometry::regular({}, pitch, *hints.board)});
    }
    for (GridProposal& grid : found)
        grid.geometry = grid.geometry.shifted({static_cast<double>(region.x), static_cast<double>(region.y)});
    return found;
}

}  // namespace

std::vector<GridProposal> propose_grids(const cv::Mat& image, const SearchHints& hints) {
    return grids_within(image, hints, true);
}

std::vector<GridProposal> propose_ruled_grids(const cv::Mat& image, const SearchHints& hints) {
    return grids_within(image, hints, false);
}

}  // namespace gridpilot
