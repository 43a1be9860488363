#include "solver/snake/cell_gains.hpp"

#include <array>
#include <cmath>

namespace gridpilot::snake {
namespace {

constexpr int blur_reach = 4;

/// Spreads each value over the cells that are up to `blur_reach` steps of `step` away, less with distance.
std::vector<float> blurred(const std::vector<float>& values, int step) {
    constexpr float total = (blur_reach + 1) * (blur_reach + 1);
    std::vector<float> sums(values.size());
    const int size = static_cast<int>(values.size());
    for (int cell = blur_reach * step; cell < size - blur_reach * step; ++cell) {
        float sum = (blur_reach + 1) * values[cell];
#pragma GCC unroll 4
        for (int away = 1; away <= blur_reach; ++away) {
            sum += static_cast<float>(blur_reach + 1 - away) *
                   (values[cell - away * step] + values[cell + away * step]);
        }
        sums[cell] = sum / total;
    }
    return sums;
}

/// Of the cells that will be free.
std::array<float, 2> centre_of_free_cells(const Stretch& stretch, int tail_rank) {
    const Terrain& terrain = stretch.state->terrain();
    Point sum;
    int count = 0;
    for (const int cell : terrain.open_cells()) {
        if (stretch.last_rank[cell] >= tail_rank) continue;
        sum = sum + terrain.point_of(cell);
        ++count;
    }
    const auto cells = static_cast<float>(std::max(count, 1));
    return {static_cast<float>(sum.x) / cells, static_cast<float>(sum.y) / cells};
}

}  // namespace

std::vector<float> cell_gains(const Stretch& stretch, const Weights& weights, int tail_rank) {
    const SearchState& state = *stretch.state;
    const Size size = state.terrain().size();
    const int stride = size.width + 2 * blur_reach;
    const auto padded = [stride](Point cell) { return (cell.y + blur_reach) * stride + cell.x + blur_reach; };

    std::vector<float> body(static_cast<std::size_t>(stride) * (size.height + 2 * blur_reach));
    for (int rank = tail_rank; rank < state.length(); ++rank) {
        const float along = static_cast<float>(rank - tail_rank) / static_cast<float>(state.length());
        body[padded(state.terrain().point_of(state.body()[rank]))] = weights.near_body.at(along);
    }
    body = blurred(blurred(body, 1), stride);

    const auto [centre_x, centre_y] = centre_of_free_cells(stretch, tail_rank);
    std::vector<float> gains;
    gains.reserve(size.area());
    for (const Point cell : points_in(size)) {
        const float x = (static_cast<float>(cell.x) - centre_x) / static_cast<float>(size.width);
        const float y = (static_cast<float>(cell.y) - centre_y) / static_cast<float>(size.height);
        gains.push_back(body[padded(cell)] + weights.off_centre * std::sqrt(x * x + y * y) - weights.move);
    }
    return gains;
}

}  // namespace gridpilot::snake
