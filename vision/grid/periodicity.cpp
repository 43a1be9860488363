#include "vision/grid/periodicity.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "board/grid.hpp"

namespace gridpilot {
namespace {

constexpr int block_side = 32;
constexpr int shortest_lag = 7;
constexpr int longest_lag = 31;

constexpr float least_correlation = 0.4F;
constexpr float least_energy = 0.01F;

/// Multiples of the pitch correlate too, and better where the pitch is fractional: the shortest lag wins if
/// it comes this close to the best.
constexpr float fundamental_share = 0.72F;

/// Over one block: the sums of a profile times itself at each lag.
struct Products {
    std::array<float, longest_lag + 2> at_lag{};
    std::array<float, longest_lag + 2> shifted_energy{};
};

struct Period {
    int lag = 0;  ///< 0 where nothing repeats.
    float correlation = 0;
};

/// A band's profile, less its local mean, and smoothed so that a line between two pixels matches one on a
/// pixel.
std::vector<float> ripple_of_band(const EdgeMap& edges, int band, int length) {
    std::vector<float> ripple =
        edges.unbroken_profile({0, length}, {band * block_side, (band + 1) * block_side}, block_side);
    cv::Mat row(1, length, CV_32F, ripple.data());
    cv::Mat mean;
    cv::blur(row, mean, {longest_lag, 1});
    cv::blur(row - mean, row, {3, 1});
    return ripple;
}

/// Indexed by the block's place across, then along.
Grid<Products> products_by_block(const EdgeMap& edges, Size blocks) {
    Grid<Products> products(blocks);
    for (int band = 0; band < blocks.height; ++band) {
        const std::vector<float> ripple = ripple_of_band(edges, band, (blocks.width + 2) * block_side);
        for (int block = 0; block < blocks.width; ++block) {
            Products& sums = products[{block, band}];
            for (int at = block * block_side; at < (block + 1) * block_side; ++at) {
                const float* ahead = &ripple[at];
                const float here = *ahead;
#pragma omp simd
                for (int lag = 0; lag < longest_lag + 2; ++lag) {
                    sums.at_lag[lag] += here * ahead[lag];
                    sums.shifted_energy[lag] += ahead[lag] * ahead[lag];
                }
            }
        }
    }
    return products;
}

/// Of the two by two blocks that start at this one.
Period period_at(const Grid<Products>& products, Point block) {
    Products sums;
    for (const Point step : points_in({2, 2})) {
        if (!products.contains(block + step)) continue;
        for (std::size_t lag = 0; lag < sums.at_lag.size(); ++lag) {
            sums.at_lag[lag] += products[block + step].at_lag[lag];
            sums.shifted_energy[lag] += products[block + step].shifted_energy[lag];
        }
    }
    const float energy = sums.at_lag[0];
    if (energy < least_energy) return {};
    auto& correlation = sums.at_lag;
    for (std::size_t lag = 0; lag < correlation.size(); ++lag) {
        correlation[lag] /= std::sqrt(energy * std::max(sums.shifted_energy[lag], least_energy));
    }
    const float best = *std::max_element(correlation.begin() + shortest_lag, correlation.end());
    for (int lag = shortest_lag; lag <= longest_lag; ++lag) {
        const bool peak = correlation[lag] >= std::max(correlation[lag - 1], correlation[lag + 1]);
        if (peak && correlation[lag] >= std::max(least_correlation, fundamental_share * best)) {
            return {lag, correlation[lag]};
        }
    }
    return {};
}

struct Block {
    Period x;
    Period y;
    bool taken = false;

    /// 0 unless both axes repeat.
    [[nodiscard]] float regularity() const { return x.correlation * y.correlation; }

    /// Text beside a board may have a like pitch, but is far less regular.
    [[nodiscard]] bool continues(const Block& other) const {
        return std::abs(x.lag - other.x.lag) <= 1 && std::abs(y.lag - other.y.lag) <= 1 &&
               regularity() > 0.5F * other.regularity();
    }
};

/// Floods out from a block over its neighbours of the same pitch.
PeriodicPatch take_patch(Grid<Block>& blocks, Point start) {
    PeriodicPatch patch;
    std::vector<Point> waiting{start};
    blocks[start].taken = true;
    while (!waiting.empty()) {
        const Point at = waiting.back();
        waiting.pop_back();
        const double weight = blocks[at].regularity();
        patch.area |= cv::Rect(at.x * block_side, at.y * block_side, 2 * block_side, 2 * block_side);
        patch.pitch += weight * cv::Point2d(blocks[at].x.lag, blocks[at].y.lag);
        patch.weight += weight;
        blocks.for_each_neighbour(at, [&](Point next) {
            if (blocks[next].taken || !blocks[next].continues(blocks[start])) return;
            blocks[next].taken = true;
            waiting.push_back(next);
        });
    }
    patch.pitch /= patch.weight;
    return patch;
}

}  // namespace

std::vector<PeriodicPatch> find_periodic_patches(const Edges& edges) {
    const Size size{(edges.columns.size_across() + block_side / 2) / block_side,
                    (edges.rows.size_across() + block_side / 2) / block_side};
    const Grid<Products> across = products_by_block(edges.columns, size);
    const Grid<Products> down = products_by_block(edges.rows, {size.height, size.width});
    Grid<Block> blocks(size);
    for (const Point at : blocks.points())
        blocks[at] = {period_at(across, at), period_at(down, {at.y, at.x})};

    std::vector<PeriodicPatch> patches;
    std::vector<Point> starts;
    for (const Point at : blocks.points()) {
        if (blocks[at].regularity() > 0) starts.push_back(at);
    }
    std::stable_sort(starts.begin(), starts.end(),
                     [&](Point a, Point b) { return blocks[a].regularity() > blocks[b].regularity(); });
    for (const Point at : starts) {
        if (!blocks[at].taken) patches.push_back(take_patch(blocks, at));
    }
    std::stable_sort(patches.begin(), patches.end(),
                     [](const auto& a, const auto& b) { return a.weight > b.weight; });
    return patches;
}

}  // namespace gridpilot
