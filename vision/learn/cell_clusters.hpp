#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "board/grid.hpp"
#include "vision/cell_features.hpp"

namespace gridpilot {

/// A cluster's number, from 0.
using LookId = int;

/// A board whose cells are known by their looks alone.
using ClusterGrid = Grid<LookId>;

/// A picture of one whole cell, which the classifier samples as it would the cell itself.
cv::Mat cut_tile(const cv::Mat& image, const Geometry& geometry, Point cell);

/// Whether two cells differ at most at their rims, as under a neighbour's shadow or a focus ring.
bool same_middle(const CellFeatures& a, const CellFeatures& b);

/// Groups cells by look, with no profile. It would rather split a kind of cell than merge two, so a
/// checkerboard or a shaded board gives each kind several looks.
class CellClusters {
public:
    /// The look of each cell. Those not seen before are added.
    ClusterGrid assign(const cv::Mat& image, const Geometry& geometry);
    LookId assign(const cv::Mat& image, const Geometry& geometry, Point cell);

    /// Whether `assign` would add nothing.
    [[nodiscard]] bool knows_all(const cv::Mat& image, const Geometry& geometry) const;

    [[nodiscard]] int size() const { return static_cast<int>(entries_.size()); }

    /// Of the first cell that had this look.
    [[nodiscard]] const CellFeatures& features(LookId look) const { return entries_[look].features; }
    [[nodiscard]] const cv::Mat& tile(LookId look) const { return entries_[look].tile; }

private:
    struct Entry {
        CellFeatures features;
        cv::Mat tile;
    };

    [[nodiscard]] std::optional<LookId> find(const CellFeatures& features) const;

    std::vector<Entry> entries_;
};

struct LookCount {
    LookId look = 0;
    int cells = 0;
    Point first;
};

/// The looks on a grid, commonest first.
std::vector<LookCount> count_looks(const ClusterGrid& clusters);

}  // namespace gridpilot
