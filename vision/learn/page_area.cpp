#include "vision/learn/page_area.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// Of a mask's one row, and not at either end.
int widest_inner_gap(const cv::Mat& line) {
    const int end = line.cols / 50;
    int widest = 0;
    for (int x = end, start = 0; x < line.cols - end; ++x) {
        if (line.at<std::uint8_t>(x) == 0) continue;
        if (start > 0) widest = std::max(widest, x - start);
        start = x + 1;
    }
    return widest;
}

/// The first row after the last line above `limit` that spans the picture, or 0. A dialog may cover this
/// share of it.
int below_last_line(const cv::Mat& grey, int limit, double share_covered = 0) {
    constexpr int faintest_line = 4;
    constexpr double share_spanned = 0.96;  // A window's own border and rounded corners interrupt it.
    cv::Mat step;
    for (int y = std::min(limit, grey.rows - 1); y > 0; --y) {
        cv::absdiff(grey.row(y), grey.row(y - 1), step);
        const cv::Mat line = step >= faintest_line;
        const double covered = std::min<double>(widest_inner_gap(line), share_covered * grey.cols);
        if (cv::countNonZero(line) + covered >= share_spanned * grey.cols) return y;
    }
    return 0;
}

}  // namespace

Rect page_area(const cv::Mat& window, const Rect& board) {
    // Tabs, the address, bookmarks and a notice, at up to twice the usual size.
    const int tallest_toolbars = std::clamp(window.rows * 2 / 5, 200, 400);
    cv::Mat grey;
    cv::cvtColor(window, grey, cv::COLOR_BGRA2GRAY);
    const int top = below_last_line(grey, std::min(board.y, tallest_toolbars), 0.55);
    cv::Mat columns = grey.rowRange(top, grey.rows).t();
    const int left = below_last_line(columns, board.x);
    cv::flip(columns, columns, 0);
    const int right = window.cols - below_last_line(columns, window.cols - board.right());
    return {left, top, right - left, window.rows - top};
}

}  // namespace gridpilot
