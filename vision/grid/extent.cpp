#include "vision/grid/extent.hpp"

#include <algorithm>
#include <limits>

namespace gridpilot {
namespace {

/// Indexed by the line, then by the cell along it.
Grid<float> ridges_by_cell(const EdgeMap& edges, const std::vector<double>& lines,
                           const std::vector<double>& crossing) {
    constexpr double corner = 0.12;
    Grid<float> ridges({static_cast<int>(lines.size()), static_cast<int>(crossing.size()) - 1});
    for (int cell = 0; cell < ridges.height(); ++cell) {
        const double margin = corner * (crossing[cell + 1] - crossing[cell]);
        const std::vector<float> found =
            ridges_at(edges, lines, crossing[cell] + margin, crossing[cell + 1] - margin);
        for (int line = 0; line < ridges.width(); ++line) ridges[{line, cell}] = found[line];
    }
    return ridges;
}

/// Scales ridges so that 1 is a whole border: a little under what most of the core's lines have.
void normalise(Grid<float>& ridges, const std::vector<double>& lines, const std::vector<double>& crossing,
               const cv::Rect2d& core) {
    std::vector<float> typical{1};
    for (const Point piece : ridges.points()) {
        if (core.contains({lines[piece.x], crossing[piece.y]})) typical.push_back(ridges[piece]);
    }
    const auto lower_third = typical.begin() + static_cast<std::ptrdiff_t>(typical.size() / 3);
    std::nth_element(typical.begin(), lower_third, typical.end());
    const float full = std::clamp(0.7F * *lower_third, 0.1F, 0.5F);
    for (float& ridge : ridges) ridge = std::min(1.0F, ridge / full);
}

double mean_of(const Grid<float>& pieces, const Rect& block) {
    double sum = 0;
    for (const Point piece : points_in(block.size())) sum += pieces[piece + block.origin()];
    return sum / std::max(1, block.size().area());
}

}  // namespace

std::vector<float> ridges_at(const EdgeMap& edges, const std::vector<double>& lines, double from, double to) {
    const double pitch = (lines.back() - lines.front()) / static_cast<double>(lines.size() - 1);
    const int near = std::max(1, cvRound(0.13 * pitch));
    const int far = std::max(near, cvRound(0.5 * pitch));
    const cv::Range across(cvRound(lines.front()) - far, cvRound(lines.back()) + far + 1);
    // The weakest of a few pieces: text and digits leave one of them blank.
    const int pieces = std::clamp(cvRound((to - from) / 5), 2, 4);
    std::vector<float> unbroken(across.size(), 1);
    for (int piece = 0; piece < pieces; ++piece) {
        const auto at = [&](int step) { return cvRound(from + (to - from) * step / pieces); };
        const std::vector<float> strengths = edges.profile(across, {at(piece), at(piece + 1)});
        std::transform(unbroken.begin(), unbroken.end(), strengths.begin(), unbroken.begin(),
                       [](float a, float b) { return std::min(a, b); });
    }

    std::vector<float> ridges;
    std::vector<float> around;
    for (const double line : lines) {
        const auto centre = unbroken.begin() + (cvRound(line) - across.start);
        around.assign(centre - far, centre + far + 1);
        const auto usual =
            around.begin() + far * 3 / 4;  // A little under the median, as digits have edges too.
        std::nth_element(around.begin(), usual, around.end());
        ridges.push_back(prominence(*std::max_element(centre - near, centre + near + 1), *usual));
    }
    return ridges;
}

Borders::Borders(const Edges& edges, const Geometry& geometry, const cv::Rect& core)
    : upright_(ridges_by_cell(edges.columns, geometry.column_edges, geometry.row_edges)),
      level_(ridges_by_cell(edges.rows, geometry.row_edges, geometry.column_edges)) {
    normalise(upright_, geometry.column_edges, geometry.row_edges, core);
    normalise(level_, geometry.row_edges, geometry.column_edges,
              cv::Rect(core.y, core.x, core.height, core.width));
}

Rect Borders::board(std::optional<Size> size) const {
    constexpr double half_bordered = 0.5;
    if (size) return most_bordered_block(size, half_bordered);
    // Beside a faint board, text can pass for half of a border. If so, a stricter block is much clearer.
    constexpr double well_bordered = 0.85;
    constexpr double much_clearer = 0.07;
    const Rect wide = without_weak_sides(most_bordered_block(size, half_bordered));
    if (evidence(wide) > 1 - much_clearer) return wide;
    const Rect strict = without_weak_sides(most_bordered_block(size, well_bordered));
    const bool worth_it =
        std::min(strict.width, strict.height) >= 6 && evidence(strict) > evidence(wide) + much_clearer;
    return worth_it ? strict : wide;
}

double Borders::evidence(const Rect& block) const {
    return std::min(mean_of(upright_, {block.x + 1, block.y, block.width - 1, block.height}),
                    mean_of(level_, {block.y + 1, block.x, block.height - 1, block.width}));
}

/// Counters and menus next to a board have edges enough to pass cell by cell, but miss many of its lines.
Rect Borders::without_weak_sides(Rect block) const {
    const double enough = 0.75 * evidence(block);
    const auto weak_row = [&](int y) {
        return mean_of(upright_, {block.x + 1, y, block.width - 1, 1}) < enough;
    };
    const auto weak_column = [&](int x) {
        return mean_of(level_, {block.y + 1, x, block.height - 1, 1}) < enough;
    };
    while (std::min(block.width, block.height) > 2) {
        // One weak line behind a strong one is the gap between the board and its header.
        if (weak_row(block.y) || weak_row(block.y + 1)) {
            ++block.y;
            --block.height;
        } else if (weak_row(block.bottom() - 1) || weak_row(block.bottom() - 2)) {
            --block.height;
        } else if (weak_column(block.x) || weak_column(block.x + 1)) {
            ++block.x;
            --block.width;
        } else if (weak_column(block.right() - 1) || weak_column(block.right() - 2)) {
            --block.width;
        } else {
            break;
        }
    }
    return block;
}

Rect Borders::most_bordered_block(std::optional<Size> size, double break_even) const {
    // A cell of the board has a border both across and down; one beside the board has only the one.
    const Size cells{level_.height(), upright_.height()};
    Grid<double> sums({cells.width + 1, cells.height + 1});
    for (const auto [x, y] : points_in(cells)) {
        const float bordered = std::min(std::max(upright_[{x, y}], upright_[{x + 1, y}]),
                                        std::max(level_[{y, x}], level_[{y + 1, x}]));
        sums[{x + 1, y + 1}] = bordered - break_even + sums[{x, y + 1}] + sums[{x + 1, y}] - sums[{x, y}];
    }
    Rect best;
    double best_sum = size ? std::numeric_limits<double>::lowest() : 0;
    for (int top = 0; top < cells.height; ++top) {
        for (int bottom = top + 1; bottom <= cells.height; ++bottom) {
            if (size && bottom - top != size->height) continue;
            // Kadane's walk: the best block that ends here starts where the running sum was lowest.
            const auto sum_before = [&](int x) { return sums[{x, bottom}] - sums[{x, top}]; };
            int left = 0;
            for (int right = size ? size->width : 1; right <= cells.width; ++right) {
                if (size) left = right - size->width;
                const double sum = sum_before(right) - sum_before(left);
                if (sum > best_sum)
                    std::tie(best, best_sum) = std::pair(Rect{left, top, right - left, bottom - top}, sum);
                if (sum <= 0) left = right;
            }
        }
    }
    return best;
}

}  // namespace gridpilot
