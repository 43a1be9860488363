#include "vision/fit/probes.hpp"

#include <algorithm>
#include <cmath>

namespace gridpilot {
namespace {

constexpr int spread_per_axis = 4;
constexpr int most_surveyed = 160;
constexpr std::size_t most_probes = 28;

}  // namespace

std::vector<Point> evenly_spread_cells(Size size) {
    std::vector<Point> cells;
    for (const Point step : points_in({spread_per_axis, spread_per_axis})) {
        cells.push_back({(2 * step.x + 1) * size.width / (2 * spread_per_axis),
                         (2 * step.y + 1) * size.height / (2 * spread_per_axis)});
    }
    return cells;
}

std::vector<Point> with_other_looks(const cv::Mat& image, const Geometry& geometry,
                                    std::vector<Point> cells) {
    constexpr float plainly_different = 1.3F;
    const Size size = geometry.cells();
    std::vector<CellFeatures> seen = features_at(image, geometry, cells, 0);
    for (int step = 0; step < std::min(most_surveyed, size.area()) && seen.size() < most_probes; ++step) {
        // Steps of the golden ratio visit a board evenly, whatever its width.
        const int index = static_cast<int>(std::fmod(step * 0.6180339887, 1.0) * size.area());
        const Point cell{index % size.width, index / size.width};
        const CellFeatures look = features_at(image, geometry, cell, 0);
        if (std::any_of(seen.begin(), seen.end(),
                        [&](const CellFeatures& known) { return distance(look, known) < plainly_different; }))
            continue;
        seen.push_back(look);
        cells.push_back(cell);
    }
    return cells;
}

CellFeatures features_at(const cv::Mat& image, const Geometry& geometry, Point cell, double inset) {
    return features_of(sample_box(image, box_of(geometry, cell, inset)));
}

std::vector<CellFeatures> features_at(const cv::Mat& image, const Geometry& geometry,
                                      const std::vector<Point>& cells, double inset) {
    std::vector<CellFeatures> features;
    features.reserve(cells.size());
    for (const Point cell : cells) features.push_back(features_at(image, geometry, cell, inset));
    return features;
}

double fit_of(const Classifier& classifier, const std::vector<CellFeatures>& cells) {
    double sum = 0;
    for (const CellFeatures& cell : cells) {
        const double apart = classifier.classify(cell).distance;
        sum += 1 / (1 + apart * apart);
    }
    return sum / static_cast<double>(std::max<std::size_t>(1, cells.size()));
}

}  // namespace gridpilot
