#include "vision/ocr/ink_shapes.hpp"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridpilot {
namespace {

/// Where a pixel differs from the one to its right or below it.
cv::Mat sharp_edges(const cv::Mat& image) {
    constexpr int steepest_shading = 24;  // Levels a pixel: shadows, glows and JPEG's ripples stay under it.
    cv::Mat edges = cv::Mat::zeros(image.size(), CV_8U);
    for (int y = 0; y + 1 < image.rows; ++y) {
        const auto* row = image.ptr<cv::Vec4b>(y);
        const auto* below = image.ptr<cv::Vec4b>(y + 1);
        auto* edge = edges.ptr(y);
        for (int x = 0; x + 1 < image.cols; ++x) {
            int step = 0;
            for (int channel = 0; channel < 3; ++channel) {
                step = std::max({step, std::abs(row[x][channel] - row[x + 1][channel]),
                                 std::abs(row[x][channel] - below[x][channel])});
            }
            edge[x] = step > steepest_shading ? 255 : 0;
        }
    }
    return edges;
}

/// An edge is marked on its upper and left side, so the ground on the other two is a pixel further out.
cv::Rect with_ground(const cv::Rect& edges) {
    return edges + cv::Size(1, 1);
}

cv::Rect component_box(const cv::Mat_<int>& stats, int label) {
    return {stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP), stats(label, cv::CC_STAT_WIDTH),
            stats(label, cv::CC_STAT_HEIGHT)};
}

bool are_in_line(const InkShape& left, const InkShape& right) {
    const auto [low, high] = std::minmax({left.box.height, right.box.height});
    const cv::Rect both = left.box | right.box;
    const int level = left.box.height + right.box.height - both.height;
    // An emoji may be over twice as high as small letters. The lit half of a bevel is no letter of its label.
    return left.ground == right.ground && 2 * level >= low && 2 * high <= 5 * low &&
           right.box.x - left.box.br().x < 0.9 * high && both != left.box && both != right.box;
}

/// Dots, accents and stops belong to a row, but are too small to carry it on.
void take_in_details(InkShape& row, const std::vector<InkShape>& shapes) {
    const int height = row.box.height;
    const cv::Rect reach(row.box.x, row.box.y - height / 3, row.box.width + height / 2, height * 3 / 2);
    auto detail =
        std::ranges::lower_bound(shapes, reach.x, {}, [](const InkShape& one) { return one.box.x; });
    for (; detail != shapes.end() && detail->box.x < reach.br().x; ++detail) {
        const cv::Rect& box = detail->box;
        if (detail->ground == row.ground && 2 * box.height < height && (box & reach) == box) row.box |= box;
    }
}

}  // namespace

std::vector<InkShape> find_ink_shapes(const cv::Mat& image) {
    if (image.empty()) return {};
    const cv::Mat edges = sharp_edges(image);
    cv::Mat_<int> parts;
    cv::Mat_<int> grounds;
    cv::Mat_<int> part_stats;
    cv::Mat_<int> ground_stats;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(edges, parts, part_stats, centres, 8);
    cv::connectedComponentsWithStats(~edges, grounds, ground_stats, centres, 4);
    std::vector<InkShape> shapes;
    for (int label = 1; label < count; ++label) {
        const cv::Rect box = with_ground(component_box(part_stats, label));
        if (box.x == 0 || box.y == 0 || box.br().x >= image.cols || box.br().y >= image.rows) continue;
        const int* top = parts[box.y];
        const int x = static_cast<int>(std::find(top + box.x, top + box.br().x, label) - top);
        shapes.push_back({box, component_box(ground_stats, grounds(box.y - 1, x))});
    }
    std::ranges::stable_sort(shapes, {}, [](const InkShape& shape) { return shape.box.x; });
    return shapes;
}

std::vector<InkShape> rows_of(const std::vector<InkShape>& shapes) {
    constexpr int lowest_letter = 6;
    constexpr int highest_letter = 90;
    std::vector<InkShape> letters = shapes;
    std::erase_if(letters, [](const InkShape& shape) {
        return shape.box.height < lowest_letter || shape.box.height > highest_letter;
    });
    std::vector<std::size_t> leader(letters.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto first_of = [&](std::size_t index) {
        while (leader[index] != index) index = leader[index] = leader[leader[index]];
        return index;
    };
    for (std::size_t left = 0; left < letters.size(); ++left) {
        const int reach = letters[left].box.br().x + 3 * letters[left].box.height;
        for (std::size_t right = left + 1; right < letters.size() && letters[right].box.x < reach; ++right) {
            if (!are_in_line(letters[left], letters[right])) continue;
            const std::size_t one = first_of(left);
            const std::size_t other = first_of(right);
            leader[std::max(one, other)] = std::min(one, other);
        }
    }
    std::vector<InkShape> rows;
    std::vector<std::size_t> row_of(letters.size());
    for (std::size_t index = 0; index < letters.size(); ++index) {
        if (first_of(index) == index) {
            row_of[index] = rows.size();
            rows.push_back(letters[index]);
        }
        rows[row_of[first_of(index)]].box |= letters[index].box;
    }
    for (InkShape& row : rows) take_in_details(row, shapes);
    return rows;
}

cv::Rect ink_bounds(const cv::Mat& image) {
    const cv::Rect edges = cv::boundingRect(sharp_edges(image));
    return edges.empty() ? edges : with_ground(edges);
}

}  // namespace gridpilot
