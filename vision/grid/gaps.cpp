#include "vision/grid/gaps.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// How far the middle of the gap lies from the lines; 0 if there is no wide gap beside them. `crossings` has,
/// for each pixel from `start` on, the edges met on the way along the lines, and a gap meets none.
double offset_of_gap(const cv::Mat_<float>& crossings, int start, const std::vector<double>& lines) {
    constexpr float quiet_share = 0.05F;  // Allows for a shadow, and a mark that spills over.
    constexpr double wide = 0.2;  // Of the pitch. Both sides of a narrower gap count towards one line.
    const int pitch = cvFloor((lines.back() - lines.front()) / static_cast<double>(lines.size() - 1));
    std::vector<float> folded(2 * static_cast<std::size_t>(pitch));
    for (std::size_t line = 1; line + 1 < lines.size(); ++line) {
        for (int at = 0; at < 2 * pitch; ++at) {
            const int pixel = cvRound(lines[line]) - start - pitch + at;
            folded[at] += crossings(std::clamp(pixel, 0, static_cast<int>(crossings.total()) - 1));
        }
    }
    const float quiet = quiet_share * std::ranges::max(folded);
    const auto is_busy = [&](float edges) { return edges >= quiet; };
    for (auto first = folded.begin(); first != folded.end();) {
        first = std::find_if_not(first, folded.end(), is_busy);
        const auto end = std::find_if(first, folded.end(), is_busy);
        const auto width = static_cast<double>(end - first);
        const double middle = static_cast<double>(first - folded.begin()) + width / 2 - pitch;
        if (width > wide * pitch && std::abs(middle) < width / 2 + wide * pitch / 2)
            return std::trunc(middle);
        first = end;
    }
    return 0;
}

}  // namespace

Geometry centred_between_gaps(const cv::Mat& image, const Geometry& geometry) {
    constexpr double clear_step = 6;  // So that a faint checkerboard counts as much as black digits.
    const Rect area = part_within(image, geometry.bounds());
    cv::Mat grey;
    cv::cvtColor(crop(image, area), grey, cv::COLOR_BGRA2GRAY);
    cv::Mat steps;
    cv::Mat by_column;
    cv::Mat by_row;
    cv::absdiff(grey.rowRange(1, grey.rows), grey.rowRange(0, grey.rows - 1), steps);
    cv::reduce(cv::min(steps, clear_step), by_column, 0, cv::REDUCE_SUM, CV_32F);
    cv::absdiff(grey.colRange(1, grey.cols), grey.colRange(0, grey.cols - 1), steps);
    cv::reduce(cv::min(steps, clear_step), by_row, 1, cv::REDUCE_SUM, CV_32F);
    return geometry.shifted({offset_of_gap(by_column, area.x, geometry.column_edges),
                             offset_of_gap(by_row, area.y, geometry.row_edges)});
}

}  // namespace gridpilot
