#include "vision/fit/surroundings.hpp"

#include <algorithm>
#include <numeric>
#include <opencv2/core.hpp>

#include "vision/figure.hpp"
#include "vision/fit/outline.hpp"
#include "vision/fit/probes.hpp"
#include "vision/grid/extent.hpp"

namespace gridpilot {
namespace {

/// One side of a board and what lies round it, turned so that the side is level and the board is above it.
struct Shore {
    cv::Mat pixels;
    std::vector<double> lines;  ///< Where the board's lines meet the side.
    double edge = 0;            ///< The row at which the board ends.
    double depth = 0;           ///< Of a cell, away from the side.

    [[nodiscard]] double room() const { return (pixels.rows - edge) / depth; }
};

Shore shore_of(const cv::Mat& image, const Geometry& geometry, Side side) {
    const bool upright = is_upright(side);
    const bool at_front = side == Side::left || side == Side::top;
    const std::vector<double>& parallel = upright ? geometry.column_edges : geometry.row_edges;
    Shore shore{.lines = upright ? geometry.row_edges : geometry.column_edges,
                .depth = upright ? geometry.pitch().x : geometry.pitch().y};

    const double edge = at_front ? parallel.front() : parallel.back();
    const cv::Range near = cv::Range(cvFloor(edge - 1.5 * shore.depth), cvCeil(edge + 1.5 * shore.depth)) &
                           cv::Range(0, upright ? image.cols : image.rows);
    shore.pixels = upright ? cv::Mat(image.colRange(near).t()) : image.rowRange(near).clone();
    if (at_front) cv::flip(shore.pixels, shore.pixels, 0);
    shore.edge = at_front ? near.end - edge : edge - near.start;
    return shore;
}

/// Whether the board's own lines run on past the side: the stubs of cells that something cuts short.
bool lines_run_on(const Shore& shore) {
    if (shore.room() < 0.3 || shore.lines.size() < 4) return false;
    const EdgeMap edges = EdgeMap::of_vertical_lines(shore.pixels);
    const std::vector<double> inner(shore.lines.begin() + 1, shore.lines.end() - 1);
    const std::vector<float> inside =
        ridges_at(edges, inner, shore.edge - 0.85 * shore.depth, shore.edge - 0.15 * shore.depth);
    const std::vector<float> outside =
        ridges_at(edges, inner, shore.edge + 0.12 * shore.depth, shore.edge + 0.32 * shore.depth);
    std::size_t running_on = 0;
    for (std::size_t line = 0; line < inner.size(); ++line) {
        if (outside[line] > std::max(0.2F, 0.7F * std::min(inside[line], 0.8F))) ++running_on;
    }
    // A dithered frame has as many lines half way between.
    std::vector<double> between(inner);
    for (double& line : between) line += (shore.lines[1] - shore.lines[0]) / 2;
    const std::vector<float> texture =
        ridges_at(edges, between, shore.edge + 0.12 * shore.depth, shore.edge + 0.32 * shore.depth);
    return running_on > inner.size() * 3 / 4 &&
           std::reduce(outside.begin(), outside.end()) > 1.25F * std::reduce(texture.begin(), texture.end());
}

/// Whether one straight edge, somewhere `across`, shows in each of the stretches.
bool has_unbroken_edge(const EdgeMap& edges, cv::Range across, const std::vector<cv::Range>& stretches) {
    std::vector<float> weakest(across.size(), 1);
    for (const cv::Range stretch : stretches) {
        const std::vector<float> strengths = edges.profile(across, stretch);
        std::transform(weakest.begin(), weakest.end(), strengths.begin(), weakest.begin(),
                       [](float a, float b) { return std::min(a, b); });
    }
    return *std::max_element(weakest.begin(), weakest.end()) > 0.45F;
}

/// Whether a straight edge at the side runs on past both corners, as the edge of a window in front would.
bool edge_passes_corners(const Shore& shore) {
    const double pitch = shore.lines[1] - shore.lines[0];
    const double reach = 1.4 * pitch;
    if (shore.room() < 0.6 || shore.lines.front() < reach || shore.lines.back() + reach > shore.pixels.cols)
        return false;
    const EdgeMap edges = EdgeMap::of_horizontal_lines(shore.pixels);
    const cv::Range near(cvRound(shore.edge - 0.3 * shore.depth),
                         cvRound(shore.edge + 0.35 * shore.depth) + 1);
    std::vector<cv::Range> stretches;
    for (const double start : {shore.lines.front() - reach, shore.lines.front() - reach / 2,
                               shore.lines.back(), shore.lines.back() + reach / 2}) {
        stretches.emplace_back(cvRound(start), cvRound(start + reach / 2));
    }
    return has_unbroken_edge(edges, near, stretches);
}

/// Whether the two sides that meet this one both run on past it, as they would beside something laid over
/// the board's end. Above a board, its own header does the same.
bool flanks_run_on(const Shore& shore) {
    const EdgeMap edges = EdgeMap::of_vertical_lines(shore.pixels);
    const auto runs_on = [&](double flank) {
        const cv::Range near(cvRound(flank - 0.12 * shore.depth), cvRound(flank + 0.12 * shore.depth) + 1);
        std::vector<cv::Range> stretches;
        for (int step = 1; step < 6; ++step) {
            stretches.emplace_back(cvRound(shore.edge + step * shore.depth / 6),
                                   cvRound(shore.edge + (step + 1) * shore.depth / 6));
        }
        return has_unbroken_edge(edges, near, stretches);
    };
    return runs_on(shore.lines.front()) && runs_on(shore.lines.back());
}

/// Whether most of the side is lined with one of the profile's frame colours.
bool is_framed(const Shore& shore, const Sighting& sighting) {
    constexpr float frame_allowance = 30;
    const cv::Range rows =
        cv::Range(cvRound(shore.edge + 0.05 * shore.depth), cvRound(shore.edge + 0.22 * shore.depth) + 1) &
        cv::Range(0, shore.pixels.rows);
    const std::vector<Colour>& colours = sighting.profile->frame;
    std::size_t framed = 0;
    for (std::size_t cell = 0; cell + 1 < shore.lines.size(); ++cell) {
        const cv::Range columns = cv::Range(cvRound(shore.lines[cell]), cvRound(shore.lines[cell + 1])) &
                                  cv::Range(0, shore.pixels.cols);
        bool found = false;
        for (int row = rows.start; row < rows.end && !found; ++row) {
            const cv::Scalar mean = cv::mean(shore.pixels.row(row).colRange(columns));
            const Shade seen = Shade(cv::Vec3d(mean.val)).mul(Shade(sighting.lighting.gain.data()));
            found = std::any_of(colours.begin(), colours.end(), [&](Colour colour) {
                return contrast_of(seen - shade_of(colour)) < frame_allowance;
            });
        }
        if (found) ++framed;
    }
    return 2 * framed >= shore.lines.size() - 1;
}

/// Whether whole cells show past the side, where something hides only a part of the next line.
bool cells_go_on(const cv::Mat& image, const Sighting& sighting, Side side, const Classifier& classifier) {
    const Geometry larger = resized(sighting.geometry, side, 1);
    const std::vector<Appearance> beyond =
        appearances_at(image, larger, cells_along(larger.cells(), side), sighting.profile->inset);
    return std::count_if(beyond.begin(), beyond.end(), [&](const Appearance& cell) {
               const Match match = classifier.classify(cell);
               return match.distance < 0.5F && match.nearest != Cell::zero;
           }) >= 2;
}

bool is_standard_size(const Sighting& sighting) {
    const std::vector<StandardSize>& sizes = sighting.profile->minesweeper.sizes;
    return std::any_of(sizes.begin(), sizes.end(),
                       [&](const StandardSize& size) { return size.board == sighting.geometry.cells(); });
}

/// Whether the board is a standard one but for some lines missing toward this side.
bool is_shortened_toward(const Sighting& sighting, Side side) {
    const Size seen = sighting.geometry.cells();
    const std::vector<StandardSize>& sizes = sighting.profile->minesweeper.sizes;
    return std::any_of(sizes.begin(), sizes.end(), [&](const StandardSize& size) {
        return is_upright(side) ? size.board.height == seen.height && size.board.width > seen.width
                                : size.board.width == seen.width && size.board.height > seen.height;
    });
}

bool& at_side(Sides& sides, Side side) {
    return *std::array{&sides.left, &sides.top, &sides.right, &sides.bottom}[static_cast<std::size_t>(side)];
}

}  // namespace

void inspect_surroundings(const cv::Mat& image, Sighting& sighting) {
    const Classifier classifier(*sighting.profile, sighting.lighting);
    std::vector<Side> unframed;
    int framed = 0;
    for (const Side side : all_sides) {
        const Shore shore = shore_of(image, sighting.geometry, side);
        const bool whole_cell_fits = shore.room() >= 1;
        if (shore.room() < 0.12) {
            at_side(sighting.cut_off, side) = true;
        } else if (lines_run_on(shore)) {
            at_side(whole_cell_fits ? sighting.hidden : sighting.cut_off, side) = true;
        } else if (whole_cell_fits &&
                   (cells_go_on(image, sighting, side, classifier) ||
                    (!is_standard_size(sighting) &&
                     (edge_passes_corners(shore) || (side != Side::top && flanks_run_on(shore)))))) {
            at_side(sighting.hidden, side) = true;
        } else if (is_framed(shore, sighting)) {
            ++framed;
        } else if (whole_cell_fits) {
            unframed.push_back(side);
        } else if (shore.room() < 0.3) {
            at_side(sighting.cut_off, side) = true;
        }
    }
    if (is_standard_size(sighting)) return;
    const Sides& cut = sighting.cut_off;
    for (const Side side : unframed) {
        // Sites borrow a skin's cells and draw frames of their own, so only a frame that is broken counts.
        const bool frame_is_broken = framed >= 2;
        const bool explained_by_crop = is_upright(side) ? cut.left || cut.right : cut.top || cut.bottom;
        const bool only_size_tells = sighting.profile->frame.empty() && !explained_by_crop;
        at_side(sighting.hidden, side) =
            frame_is_broken || (only_size_tells && is_shortened_toward(sighting, side));
    }
}

}  // namespace gridpilot
