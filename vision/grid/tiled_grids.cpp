#include "vision/grid/tiled_grids.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "board/limits.hpp"
#include "vision/grid/lattice.hpp"
#include "vision/grid/tile_pitch.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr int fewest_tiles = 4;

/// The slopes of a grey picture, offset by 128.
struct Gradient {
    explicit Gradient(const cv::Mat& grey) {
        constexpr double gain = 0.5;
        cv::Sobel(grey, x, CV_8U, 1, 0, 3, gain, 128);
        cv::Sobel(grey, y, CV_8U, 0, 1, 3, gain, 128);
    }

    [[nodiscard]] cv::Mat strength() const {
        cv::Mat across;
        cv::Mat down;
        cv::absdiff(x, 128, across);
        cv::absdiff(y, 128, down);
        cv::blur(across + down, across, {3, 3});
        return across;
    }

    /// For each pixel, the least difference from those up to four steps before and after it.
    [[nodiscard]] cv::Mat mismatch(cv::Point step) const {
        cv::Mat least(x.size(), CV_8U, 255);
        cv::Mat across;
        cv::Mat down;
        for (const cv::Point shift : {step, 2 * step, 3 * step, 4 * step}) {
            const cv::Rect here(0, 0, x.cols - shift.x, x.rows - shift.y);
            if (here.empty()) break;
            const cv::Rect there = here + shift;
            cv::absdiff(x(here), x(there), across);
            cv::absdiff(y(here), y(there), down);
            cv::blur(across + down, across, {3, 3});
            for (cv::Mat part : {least(here), least(there)}) cv::min(part, across, part);
        }
        return least;
    }

    cv::Mat x;
    cv::Mat y;
};

/// Positive where there is detail that recurs both ways, and negative where there is other detail.
cv::Mat recurrence_of(const cv::Mat& grey, int tile) {
    constexpr int faintest_detail = 3;  // Above a gradient's banding.
    constexpr double alike = 0.4;       // Allows for a background that shows through.
    constexpr int recurs = 64;
    constexpr int stray = -20;  // A board's rarer marks do not recur either.
    constexpr int plain = -1;
    const Gradient gradient(grey);
    const cv::Mat strength = gradient.strength();
    const cv::Mat mismatch = cv::max(gradient.mismatch({tile, 0}), gradient.mismatch({0, tile}));
    cv::Mat scores(grey.size(), CV_16S, stray);
    scores.setTo(recurs, mismatch < cv::Mat(alike * strength));
    scores.setTo(plain, strength < faintest_detail);
    return scores;
}

/// Kadane's walk.
cv::Range heaviest_run(const cv::Mat_<float>& values) {
    cv::Range best(0, 0);
    float best_sum = 0;
    float sum = 0;
    for (int at = 0, start = 0; at < static_cast<int>(values.total()); ++at) {
        sum += values(at);
        if (sum > best_sum) std::tie(best, best_sum) = std::pair(cv::Range(start, at + 1), sum);
        if (sum <= 0) std::tie(start, sum) = std::pair(at + 1, 0.0F);
    }
    return best;
}

/// Starts from the rows round the best few tiles, and fits columns and rows in turn.
cv::Rect heaviest_box(const cv::Mat& scores, int tile) {
    cv::Mat sums;
    cv::resize(scores, sums, {}, 1.0 / tile, 1.0 / tile, cv::INTER_AREA);
    cv::blur(sums, sums, {fewest_tiles + 1, fewest_tiles + 1}, {-1, -1}, cv::BORDER_CONSTANT);
    cv::Point best;
    cv::minMaxLoc(sums, nullptr, nullptr, nullptr, &best);
    cv::Range rows = cv::Range((best.y - 2) * tile, (best.y + 3) * tile) & cv::Range(0, scores.rows);
    cv::Range columns;
    for (int round = 0; round < 2 && !rows.empty(); ++round) {
        cv::reduce(scores.rowRange(rows), sums, 0, cv::REDUCE_SUM, CV_32F);
        columns = heaviest_run(sums);
        if (columns.empty()) return {};
        cv::reduce(scores.colRange(columns), sums, 1, cv::REDUCE_SUM, CV_32F);
        rows = heaviest_run(sums);
    }
    return {columns.start, rows.start, columns.size(), rows.size()};
}

/// The part of an area that recurs, found at no more than `detail` pixels to a tile.
cv::Rect2d recurring_box(const cv::Mat& grey, const cv::Rect& area, cv::Point2d pitch, int detail) {
    const int tile = std::min({detail, cvFloor(pitch.x), cvFloor(pitch.y)});
    const cv::Point2d unit = pitch / tile;
    if (area.width < fewest_tiles * pitch.x || area.height < fewest_tiles * pitch.y) return {};
    cv::Mat shrunk;
    cv::resize(grey(area), shrunk, {}, 1 / unit.x, 1 / unit.y, cv::INTER_AREA);
    cv::blur(shrunk, shrunk, {2, 2});  // Dithering recurs at every even step.
    const cv::Rect box = heaviest_box(recurrence_of(shrunk, tile), tile);
    return {area.x + (box.x - 0.5) * unit.x, area.y + (box.y - 0.5) * unit.y, box.width * unit.x,
            box.height * unit.y};
}

/// The lines of as many tiles as a stretch needs, centred on it.
std::vector<double> lines_centred_on(double start, double length, double pitch) {
    constexpr double spill = 0.3;  // Of a tile: a closing line, and the blur.
    const int tiles = cvCeil(length / pitch - spill);
    if (tiles < fewest_tiles || tiles > limits::board_side) return {};
    return to_picture_lines({start + (length - tiles * pitch) / 2, pitch}, {0, tiles + 1}, 1);
}

std::optional<Geometry> tiled_grid(const cv::Mat& grey, cv::Point2d pitch) {
    constexpr int coarse = 8;
    constexpr int fine = 16;
    const cv::Rect picture({}, grey.size());
    const cv::Rect rough = cv::Rect(recurring_box(grey, picture, pitch, coarse)) & picture;
    if (rough.width < (fewest_tiles - 1) * pitch.x || rough.height < (fewest_tiles - 1) * pitch.y)
        return std::nullopt;
    pitch = sharpen_tile_pitch(grey(rough), pitch);
    const cv::Point margin = 3 * pitch;
    const cv::Rect2d box =
        recurring_box(grey, cv::Rect(rough.tl() - margin, rough.br() + margin) & picture, pitch, fine);
    Geometry grid{lines_centred_on(box.x, box.width, pitch.x), lines_centred_on(box.y, box.height, pitch.y)};
    if (grid.cells().area() == 0) return std::nullopt;
    return grid;
}

}  // namespace

std::vector<Geometry> find_tiled_grids(const cv::Mat& image, const Rect& area, std::size_t most) {
    cv::Mat grey;
    cv::cvtColor(crop(image, area), grey, cv::COLOR_BGRA2GRAY);
    std::vector<Geometry> grids;
    for (const cv::Point2d pitch : find_tile_pitches(grey, most)) {
        if (const std::optional<Geometry> grid = tiled_grid(grey, pitch))
            grids.push_back(grid->shifted({1.0 * area.x, 1.0 * area.y}));
    }
    return grids;
}

}  // namespace gridpilot
