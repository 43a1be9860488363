#include "vision/grid/ruled_grids.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "board/limits.hpp"
#include "vision/grid/extent.hpp"
#include "vision/grid/lattice.hpp"
#include "vision/grid/periodicity.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr int smallest_picture = 36;
constexpr int fewest_cells = 3;
constexpr double finest_pitch = 7;
constexpr double squarish = 1.2;
constexpr double least_evidence = 0.7;

/// Bounds the time spent on a page of text, which repeats a little everywhere.
constexpr int tries_per_scale = 12;

/// The lines of the cells round a stretch, as far as the picture goes.
cv::Range lines_round(const Lattice& lattice, cv::Range stretch, const EdgeMap& edges, int cells_wanted) {
    const double margin = std::max({3.5 * lattice.pitch, 0.5 * stretch.size(), cells_wanted * lattice.pitch});
    return lattice.lines_within(
        std::max(-overhang * lattice.pitch, stretch.start - margin),
        std::min(edges.size_across() + overhang * lattice.pitch, stretch.end + margin));
}

/// Fits lines to a patch, sees how far they run, and repeats on what it found until that stays the same.
std::optional<GridProposal> grow(const Edges& edges, const PeriodicPatch& patch, int scale,
                                 std::optional<Size> size) {
    constexpr int most_rounds = 6;
    cv::Rect area = patch.area;
    cv::Point2d pitch = patch.pitch;
    Size last_size;
    for (int round = 1;; ++round) {
        const cv::Range xs(area.x, area.br().x);
        const cv::Range ys(area.y, area.br().y);
        const auto columns = fit_lattice(edges.columns, xs, ys, pitch.x, pitch.y);
        const auto rows = fit_lattice(edges.rows, ys, xs, pitch.y, pitch.x);
        if (!columns || !rows) return std::nullopt;
        const cv::Range near_columns = lines_round(*columns, xs, edges.columns, size.value_or(Size{}).width);
        const cv::Range near_rows = lines_round(*rows, ys, edges.rows, size.value_or(Size{}).height);
        if (std::min(near_columns.size(), near_rows.size()) <= fewest_cells) return std::nullopt;
        if (std::max(near_columns.size(), near_rows.size()) > 2 * limits::board_side + 2) return std::nullopt;

        const Borders borders(edges, {columns->positions(near_columns), rows->positions(near_rows)}, area);
        const Rect block = borders.board(size);
        if (std::min(block.width, block.height) < fewest_cells) return std::nullopt;
        const cv::Range block_columns = cv::Range(block.x, block.right() + 1) + near_columns.start;
        const cv::Range block_rows = cv::Range(block.y, block.bottom() + 1) + near_rows.start;
        if (block.size() == last_size || round == most_rounds) {
            return GridProposal{{to_picture_lines(*columns, block_columns, scale),
                                 to_picture_lines(*rows, block_rows, scale)},
                                borders.evidence(block)};
        }
        const Geometry found{columns->positions(block_columns), rows->positions(block_rows)};
        area = to_cv(found.bounds());
        pitch = {found.pitch().x, found.pitch().y};
        last_size = block.size();
    }
}

/// 1 for the same pitch, 2 for twice it, and so on; 0 for an unrelated one.
int multiple_of(double pitch, double of) {
    return std::abs(pitch / of - std::round(pitch / of)) < 0.06 * pitch / of ? cvRound(pitch / of) : 0;
}

/// Every grid shows up again at the next scale, and is also a grid of twice its pitch.
bool repeats_known(const std::vector<GridProposal>& known, const cv::Rect& area, cv::Point2d pitch) {
    return std::any_of(known.begin(), known.end(), [&](const GridProposal& grid) {
        const cv::Rect around = to_cv(grid.geometry.bounds().grown(cvRound(pitch.x)));
        const int multiple =
            multiple_of(pitch.x, grid.geometry.pitch().x) * multiple_of(pitch.y, grid.geometry.pitch().y);
        return multiple > 0 && grid.evidence > sure_evidence && (around & area).area() > 0.6 * area.area();
    });
}

/// Among many digits, edges may repeat more clearly at twice the pitch. Then the lines half way show as well.
GridProposal finest_of(GridProposal grid, const Edges& edges, int scale, std::optional<Size> size) {
    const cv::Rect bounds = to_cv(grid.geometry.bounds());
    const cv::Rect area(bounds.tl() / scale, bounds.size() / scale);
    const cv::Point2d pitch(grid.geometry.pitch().x / scale, grid.geometry.pitch().y / scale);
    const cv::Point2d half(pitch.x > pitch.y / squarish ? pitch.x / 2 : pitch.x,
                           pitch.y > pitch.x / squarish ? pitch.y / 2 : pitch.y);
    if (size || std::min(half.x, half.y) < finest_pitch) return grid;
    const std::optional<GridProposal> finer = grow(edges, {area, half}, scale, size);
    const bool as_good = finer && finer->evidence > grid.evidence - 0.08 &&
                         finer->geometry.cells().area() > grid.geometry.cells().area();
    return as_good ? *finer : grid;
}

bool is_new(const std::vector<GridProposal>& known, const Geometry& geometry) {
    const auto same = [&](const GridProposal& grid) {
        return grid.geometry.cells() == geometry.cells() &&
               grid.geometry.bounds_of({}).contains(geometry.centre_of({}));
    };
    return std::none_of(known.begin(), known.end(), same) &&
           !repeats_known(known, to_cv(geometry.bounds()), {geometry.pitch().x, geometry.pitch().y});
}

void add_grids_at_scale(const cv::Mat& image, int scale, std::optional<Size> size,
                        std::vector<GridProposal>& found) {
    const Edges edges(image);
    int tries = 0;
    for (const PeriodicPatch& patch : find_periodic_patches(edges)) {
        if (repeats_known(found, {patch.area.tl() * scale, patch.area.size() * scale}, patch.pitch * scale))
            continue;
        if (++tries > tries_per_scale) return;
        const std::optional<GridProposal> grown = grow(edges, patch, scale, size);
        if (!grown || grown->evidence < least_evidence) continue;
        const GridProposal grid = finest_of(*grown, edges, scale, size);
        const Size cells = grid.geometry.cells();
        if (std::max(cells.width, cells.height) <= limits::board_side && is_new(found, grid.geometry))
            found.push_back(grid);
    }
}

}  // namespace

std::vector<GridProposal> find_ruled_grids(const cv::Mat& image, std::optional<Size> size) {
    std::vector<GridProposal> found;
    cv::Mat shrunk = image;
    for (int scale = 1; std::min(shrunk.cols, shrunk.rows) >= smallest_picture; scale *= 2) {
        add_grids_at_scale(shrunk, scale, size, found);
        cv::Mat half;
        cv::resize(shrunk(cv::Rect(0, 0, shrunk.cols & ~1, shrunk.rows & ~1)), half, {}, 0.5, 0.5,
                   cv::INTER_AREA);
        shrunk = half;
    }
    return found;
}

}  // namespace gridpilot
