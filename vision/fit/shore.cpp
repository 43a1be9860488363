#include "vision/fit/shore.hpp"

#include <algorithm>
#include <numeric>
#include <opencv2/core.hpp>

#include "vision/figure.hpp"
#include "vision/grid/extent.hpp"

namespace gridpilot {
namespace {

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

}  // namespace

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

bool edge_passes_corners(const Shore& shore, double beyond) {
    const double pitch = shore.lines[1] - shore.lines[0];
    const double reach = 1.4 * pitch;
    if (shore.room() < 0.6 || shore.lines.front() < reach || shore.lines.back() + reach > shore.pixels.cols)
        return false;
    const EdgeMap edges = EdgeMap::of_horizontal_lines(shore.pixels);
    const cv::Range near(cvRound(shore.edge - 0.3 * shore.depth),
                         cvRound(shore.edge + beyond * shore.depth) + 1);
    std::vector<cv::Range> stretches;
    for (const double start : {shore.lines.front() - reach, shore.lines.front() - reach / 2,
                               shore.lines.back(), shore.lines.back() + reach / 2}) {
        stretches.emplace_back(cvRound(start), cvRound(start + reach / 2));
    }
    return has_unbroken_edge(edges, near, stretches);
}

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

}  // namespace gridpilot
