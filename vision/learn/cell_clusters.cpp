#include "vision/learn/cell_clusters.hpp"

#include <algorithm>
#include <map>
#include <opencv2/core.hpp>

#include "vision/fit/probes.hpp"

namespace gridpilot {
namespace {

/// Well inside the classifier's reach of 1: a 6 and an 8 in one ink can lie nearer than that.
constexpr float same_look_within = 0.45F;
constexpr float same_middle_within = 0.6F;

bool lies_on_whole_pixels(const cv::Rect2d& box, const cv::Mat& image) {
    const cv::Rect whole(box);
    return cv::Rect2d(whole) == box && (whole & cv::Rect({}, image.size())) == whole;
}

/// Twice a patch's side, so that shrinking the tile gives exactly the cell's own patch.
cv::Mat resampled_tile(const cv::Mat& image, const cv::Rect2d& box) {
    constexpr Size quarters{2, 2};
    const cv::Size2d half(box.width / 2, box.height / 2);
    cv::Mat tile(2 * CellPatch::side, 2 * CellPatch::side, CV_8UC4);
    for (const Point quarter : points_in(quarters)) {
        const cv::Point2d corner(box.x + quarter.x * half.width, box.y + quarter.y * half.height);
        const CellPatch sample = sample_box(image, {corner, half});
        for (const Point pixel : points_in({CellPatch::side, CellPatch::side})) {
            const cv::Vec3b colour = sample.at(pixel.x, pixel.y);
            tile.at<cv::Vec4b>(quarter.y * CellPatch::side + pixel.y,
                               quarter.x * CellPatch::side + pixel.x) = {colour[0], colour[1], colour[2],
                                                                         255};
        }
    }
    return tile;
}

}  // namespace

cv::Mat cut_tile(const cv::Mat& image, const Geometry& geometry, Point cell) {
    const cv::Rect2d box = box_of(geometry, cell);
    return lies_on_whole_pixels(box, image) ? image(cv::Rect(box)).clone() : resampled_tile(image, box);
}

bool same_middle(const CellFeatures& a, const CellFeatures& b) {
    Difference parts = difference(a, b);
    parts.rim = 0;
    return parts.total() <= same_middle_within;
}

ClusterGrid CellClusters::assign(const cv::Mat& image, const Geometry& geometry) {
    ClusterGrid clusters(geometry.cells());
    for (const Point cell : clusters.points()) clusters[cell] = assign(image, geometry, cell);
    return clusters;
}

LookId CellClusters::assign(const cv::Mat& image, const Geometry& geometry, Point cell) {
    const CellFeatures features = features_at(image, geometry, cell);
    if (const auto known = find(features)) return *known;
    entries_.push_back({features, cut_tile(image, geometry, cell)});
    return size() - 1;
}

bool CellClusters::knows_all(const cv::Mat& image, const Geometry& geometry) const {
    for (const Point cell : points_in(geometry.cells())) {
        if (!find(features_at(image, geometry, cell))) return false;
    }
    return true;
}

// The first that is near, not the nearest: the same pixels then keep their look as clusters are added.
std::optional<LookId> CellClusters::find(const CellFeatures& features) const {
    for (LookId look = 0; look < size(); ++look) {
        if (distance(features, entries_[look].features) <= same_look_within) return look;
    }
    return std::nullopt;
}

std::vector<LookCount> count_looks(const ClusterGrid& clusters) {
    std::map<LookId, LookCount> by_look;
    for (const Point cell : clusters.points()) {
        ++by_look.try_emplace(clusters[cell], LookCount{clusters[cell], 0, cell}).first->second.cells;
    }
    std::vector<LookCount> counts;
    counts.reserve(by_look.size());
    for (const auto& [look, count] : by_look) counts.push_back(count);
    std::ranges::stable_sort(counts, std::greater{}, &LookCount::cells);
    return counts;
}

}  // namespace gridpilot
