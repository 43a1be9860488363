#include "games/minesweeper/vision/margin.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "games/minesweeper/vision/board_extent.hpp"

namespace gridpilot::minesweeper {
namespace {

/// One row of a strip, between the board's corners.
cv::Mat row_along(const BorderStrip& strip, int row) {
    return strip.pixels.row(row).colRange(
        cv::Range(cvRound(strip.lines.front()), cvRound(strip.lines.back())) &
        cv::Range(0, strip.pixels.cols));
}

double widest_channel(const cv::Scalar& levels) {
    return std::max({std::abs(levels[0]), std::abs(levels[1]), std::abs(levels[2])});
}

bool is_filled_with(const cv::Mat& row, const cv::Scalar& colour) {
    constexpr double noise = 3;
    cv::Mat apart;
    cv::absdiff(row, colour, apart);
    return widest_channel(cv::mean(apart)) <= noise;
}

/// The row from which the strip has only this colour.
int start_of_margin(const BorderStrip& strip, const cv::Scalar& colour) {
    int row = strip.pixels.rows;
    while (row > 0 && is_filled_with(row_along(strip, row - 1), colour)) --row;
    return row;
}

/// Whether an even line that stands out from the margin runs along the side.
bool has_bevel(const BorderStrip& strip, const cv::Scalar& margin) {
    constexpr double faintest = 6;
    const int row = std::clamp(cvFloor(strip.edge + 0.05 * strip.depth), 0, strip.pixels.rows - 1);
    cv::Scalar colour;
    cv::Scalar deviation;
    cv::meanStdDev(row_along(strip, row), colour, deviation);
    return widest_channel(colour - margin) > std::max(faintest, 2 * widest_channel(deviation));
}

/// A margin in the frame's colour looks the same round a whole board and a cut one, so unless a bevel closes
/// the board at both ends, its size decides.
bool size_suggests_cut(const cv::Mat& image, const Detection& detection, Side side,
                       const cv::Scalar& margin) {
    if (is_standard_size(detection) || !is_shortened_toward(detection, side)) return false;
    return std::ranges::any_of(all_sides, [&](Side end) {
        return is_upright(end) == is_upright(side) &&
               !has_bevel(border_strip(image, detection.geometry, end), margin);
    });
}

/// How many pixels lie between a side and the first band of about this colour, or the strip's end.
double frame_width(const BorderStrip& strip, const cv::Scalar& colour) {
    constexpr double ringing = 8;
    const auto has_colour = [&](int row) {
        return row >= strip.pixels.rows || widest_channel(cv::mean(row_along(strip, row)) - colour) < ringing;
    };
    // A frame's own highlight may have the colour too, but it is thinner.
    const int band = std::max(4, cvRound(strip.depth / 4));
    int start = std::max(0, cvRound(strip.edge));
    for (int row = start; row < start + band; ++row) {
        if (!has_colour(row)) start = row + 1;
    }
    return start - strip.edge;
}

/// How wide the other sides say that this one's frame should be. A header or a status bar alone says nothing.
double expected_frame_width(const cv::Mat& image, const Geometry& geometry, Side side,
                            const cv::Scalar& margin) {
    const auto width = [&](Side other) {
        const BorderStrip strip = border_strip(image, geometry, other);
        // Stubs of cells are no frame.
        return is_plain_beyond(strip, true) && !lines_run_on(strip) ? frame_width(strip, margin) : 0;
    };
    if (!is_upright(side)) return std::max(width(Side::left), width(Side::right));
    return std::max(width(side == Side::left ? Side::right : Side::left),
                    std::min(width(Side::top), width(Side::bottom)));
}

}  // namespace

bool is_cut_by_margin(const cv::Mat& image, const Detection& detection, Side side) {
    BorderStrip strip = border_strip(image, detection.geometry, side);
    const cv::Scalar margin = cv::mean(row_along(strip, strip.pixels.rows - 1));
    const int start = start_of_margin(strip, margin);
    const double left_over = start - strip.edge;
    if (start == 0 || start + 2 > strip.pixels.rows || left_over >= strip.depth) return false;

    constexpr double narrowest_margin = 0.45;  // In cells. A window's own frame may be a third of one.
    if (strip.pixels.rows - start > narrowest_margin * strip.depth && is_framed(strip, detection) &&
        size_suggests_cut(image, detection, side, margin))
        return true;

    // Without its margin, the picture may still prove the edge.
    strip.pixels = strip.pixels.rowRange(0, start).clone();
    const bool framed = left_over >= 1 && is_framed(strip, detection);
    if (is_plain_beyond(strip, framed) && !lines_run_on(strip)) return false;
    const cv::Mat last = row_along(strip, start - 1);
    const bool ends_evenly = is_filled_with(last, cv::mean(last));
    if (framed && left_over >= 1.5 && ends_evenly) return false;

    // A whole board may have a thin frame or none, but then it has the same all round.
    const double slack = std::max(2.5, 0.15 * strip.depth);
    const bool sliced = left_over < -slack;
    if (sliced || (left_over > slack + 1 && !framed)) return true;
    const double missing =
        expected_frame_width(image, detection.geometry, side, margin) - std::max(0.0, left_over);
    const bool may_be_stubs = left_over >= 2.5 && !ends_evenly;
    return missing > (may_be_stubs ? 0.5 : slack);
}

}  // namespace gridpilot::minesweeper
