#include "vision/fit/border_strip.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/imgproc.hpp>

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

/// How much a band of rows varies from cell to cell in the same way, in levels of brightness. The period is
/// two cells, for a chequered board, and the median over all periods evens out noise, text and digits.
float ripple_of(const BorderStrip& strip, double from, double to) {
    constexpr int steps = 2 * CellPatch::side;
    const cv::Range rows = cv::Range(cvRound(from), cvRound(to)) & cv::Range(0, strip.pixels.rows);
    if (rows.empty()) return 0;
    cv::Mat band;
    cv::reduce(strip.pixels.rowRange(rows), band, 0, cv::REDUCE_AVG, CV_32F);
    cv::blur(band, band, {2, 1});  // Dithering alternates from pixel to pixel.
    // The outermost cells are left out, where the frame turns a corner.
    const std::size_t skipped = strip.lines.size() > 4 ? 1 : 0;
    std::array<Bgr, steps> period;
    std::vector<Bgr> seen;
    for (int step = 0; step < steps; ++step) {
        seen.clear();
        for (std::size_t line = skipped; line + 2 + skipped < strip.lines.size(); line += 2) {
            const double x = std::lerp(strip.lines[line], strip.lines[line + 2], (step + 0.5) / steps);
            seen.emplace_back(band.at<cv::Vec4f>(std::clamp(cvFloor(x), 0, band.cols - 1)).val);
        }
        if (seen.empty()) return 0;
        const auto middle = seen.begin() + std::ssize(seen) / 2;
        std::ranges::nth_element(seen, middle, {}, luma_of);
        period[step] = *middle;
    }
    float widest = 0;
    for (const Bgr& a : period) {
        for (const Bgr& b : period) widest = std::max(widest, contrast_of(a - b));
    }
    return widest;
}

}  // namespace

BorderStrip border_strip(const cv::Mat& image, const Geometry& geometry, Side side) {
    const bool upright = is_upright(side);
    const bool at_front = side == Side::left || side == Side::top;
    const std::vector<double>& parallel = upright ? geometry.column_edges : geometry.row_edges;
    BorderStrip strip{.lines = upright ? geometry.row_edges : geometry.column_edges,
                      .depth = upright ? geometry.pitch().x : geometry.pitch().y};

    const double edge = at_front ? parallel.front() : parallel.back();
    const cv::Range near = cv::Range(cvFloor(edge - 1.5 * strip.depth), cvCeil(edge + 1.5 * strip.depth)) &
                           cv::Range(0, upright ? image.cols : image.rows);
    strip.pixels = upright ? cv::Mat(image.colRange(near).t()) : image.rowRange(near).clone();
    if (at_front) cv::flip(strip.pixels, strip.pixels, 0);
    strip.edge = at_front ? near.end - edge : edge - near.start;
    return strip;
}

bool lines_run_on(const BorderStrip& strip) {
    if (strip.room() < 0.3 || strip.lines.size() < 4) return false;
    const EdgeMap edges = EdgeMap::of_vertical_lines(strip.pixels);
    const std::vector<double> inner(strip.lines.begin() + 1, strip.lines.end() - 1);
    const std::vector<float> inside =
        ridges_at(edges, inner, strip.edge - 0.85 * strip.depth, strip.edge - 0.15 * strip.depth);
    const std::vector<float> outside =
        ridges_at(edges, inner, strip.edge + 0.12 * strip.depth, strip.edge + 0.32 * strip.depth);
    std::size_t running_on = 0;
    for (std::size_t line = 0; line < inner.size(); ++line) {
        if (outside[line] > std::max(0.2F, 0.7F * std::min(inside[line], 0.8F))) ++running_on;
    }
    // A dithered frame has as many lines half way between.
    std::vector<double> between(inner);
    for (double& line : between) line += (strip.lines[1] - strip.lines[0]) / 2;
    const std::vector<float> texture =
        ridges_at(edges, between, strip.edge + 0.12 * strip.depth, strip.edge + 0.32 * strip.depth);
    return running_on > inner.size() * 3 / 4 &&
           std::reduce(outside.begin(), outside.end()) > 1.25F * std::reduce(texture.begin(), texture.end());
}

bool is_plain_beyond(const BorderStrip& strip, bool framed) {
    // A bevel or a gap between cells is even along its length too, and reaches this far.
    constexpr double bevel = 0.13;
    constexpr double far_enough = 0.32;
    // A chequered board has no frame, and its squares may be 7 levels apart. Lines and gaps show twice that.
    const float faintest_cells = framed ? 12 : 5;
    const double reach = std::min(strip.room(), far_enough) * strip.depth;
    const double start = std::max(2.0, bevel * strip.depth);
    return reach >= start + 1.5 && ripple_of(strip, strip.edge + start, strip.edge + reach) < faintest_cells;
}

bool edge_passes_corners(const BorderStrip& strip, double beyond) {
    const double pitch = strip.lines[1] - strip.lines[0];
    const double reach = 1.4 * pitch;
    if (strip.room() < 0.6 || strip.lines.front() < reach || strip.lines.back() + reach > strip.pixels.cols)
        return false;
    const EdgeMap edges = EdgeMap::of_horizontal_lines(strip.pixels);
    const cv::Range near(cvRound(strip.edge - 0.3 * strip.depth),
                         cvRound(strip.edge + beyond * strip.depth) + 1);
    std::vector<cv::Range> stretches;
    for (const double start : {strip.lines.front() - reach, strip.lines.front() - reach / 2,
                               strip.lines.back(), strip.lines.back() + reach / 2}) {
        stretches.emplace_back(cvRound(start), cvRound(start + reach / 2));
    }
    return has_unbroken_edge(edges, near, stretches);
}

bool adjacent_sides_continue(const BorderStrip& strip) {
    const EdgeMap edges = EdgeMap::of_vertical_lines(strip.pixels);
    const auto runs_on = [&](double flank) {
        const cv::Range near(cvRound(flank - 0.12 * strip.depth), cvRound(flank + 0.12 * strip.depth) + 1);
        std::vector<cv::Range> stretches;
        for (int step = 1; step < 6; ++step) {
            stretches.emplace_back(cvRound(strip.edge + step * strip.depth / 6),
                                   cvRound(strip.edge + (step + 1) * strip.depth / 6));
        }
        return has_unbroken_edge(edges, near, stretches);
    };
    return runs_on(strip.lines.front()) && runs_on(strip.lines.back());
}

bool is_framed(const BorderStrip& strip, const Detection& detection) {
    constexpr float frame_allowance = 30;
    const cv::Range rows =
        cv::Range(cvRound(strip.edge + 0.05 * strip.depth), cvRound(strip.edge + 0.22 * strip.depth) + 1) &
        cv::Range(0, strip.pixels.rows);
    const std::vector<Colour>& colours = detection.profile->frame;
    std::size_t framed = 0;
    for (std::size_t cell = 0; cell + 1 < strip.lines.size(); ++cell) {
        const cv::Range columns = cv::Range(cvRound(strip.lines[cell]), cvRound(strip.lines[cell + 1])) &
                                  cv::Range(0, strip.pixels.cols);
        bool found = false;
        for (int row = rows.start; row < rows.end && !found; ++row) {
            const cv::Scalar mean = cv::mean(strip.pixels.row(row).colRange(columns));
            const Bgr seen = Bgr(cv::Vec3d(mean.val)).mul(Bgr(detection.lighting.gain.data()));
            found = std::any_of(colours.begin(), colours.end(), [&](Colour colour) {
                return contrast_of(seen - bgr_of(colour)) < frame_allowance;
            });
        }
        if (found) ++framed;
    }
    return 2 * framed >= strip.lines.size() - 1;
}

}  // namespace gridpilot
