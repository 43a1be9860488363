#include "vision/cell_features.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "board/grid.hpp"

namespace gridpilot {
namespace {

constexpr int map_side = CellPatch::side;

/// How much each of a patch's pixels belongs to the mark.
using InkMap = std::array<float, std::size_t{map_side} * map_side>;

/// Fades out toward the rim, where bevels and shadows would pass for ink.
constexpr std::array<float, map_side> mark_window{0, 0, 0.45F, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.45F, 0, 0};

/// Ink fainter than this share of the strongest is noise, and would drag the centre and size about.
constexpr float noise_share = 0.2F;

/// The shape spans this many times the mark's radius of gyration.
constexpr float shape_span = 3.6F;

template <typename Visit>
void for_each_inner(Visit&& visit) {
    for (int y = 2; y < map_side - 2; ++y) {
        for (int x = 2; x < map_side - 2; ++x) visit(x, y);
    }
}

/// A bevel or a shadow reaches in from the rim along a whole side, while a mark leaves some of each line
/// bare. So the band adds to a line what its barest pixel shows, and no more than to the line outside it.
void remove_band(CellPatch& mark, Point corner, Point along, Point inward) {
    const auto pixel = [&](int depth, int at) -> Bgr& {
        return mark.at(corner.x + depth * inward.x + at * along.x,
                       corner.y + depth * inward.y + at * along.y);
    };
    Bgr outside;
    for (int at = 4; at < map_side - 4; ++at) outside += pixel(1, at) * (1.0F / (map_side - 8));
    for (int depth = 2; depth <= 3; ++depth) {
        Bgr band = pixel(depth, 3);
        for (int at = 4; at < map_side - 3; ++at) {
            if (pixel(depth, at).dot(pixel(depth, at)) < band.dot(band)) band = pixel(depth, at);
        }
        if (band.dot(outside) <= 0) return;
        band *= std::min(1.0F, length_of(outside) / length_of(band));
        for (int at = 2; at < map_side - 2; ++at) pixel(depth, at) -= band;
        outside = band;
    }
}

/// What stands out from the face, smoothed so that dithering and JPEG's ringing cancel out.
CellPatch smoothed_mark(const CellPatch& sample, const Bgr& face) {
    constexpr float beside = 0.2F;
    constexpr float middle = 1 - 2 * beside;
    CellPatch mark;
    for (std::size_t at = 0; at < mark.pixels.size(); ++at) mark.pixels[at] = sample.pixels[at] - face;
    remove_band(mark, {0, 0}, {0, 1}, {1, 0});
    remove_band(mark, {map_side - 1, 0}, {0, 1}, {-1, 0});
    remove_band(mark, {0, 0}, {1, 0}, {0, 1});
    remove_band(mark, {0, map_side - 1}, {1, 0}, {0, -1});
    for (const auto [x, y] : points_in({map_side, map_side}))
        mark.at(x, y) *= mark_window[x] * mark_window[y];
    CellPatch across;
    for_each_inner([&](int x, int y) {
        across.at(x, y) = middle * mark.at(x, y) + beside * (mark.at(x - 1, y) + mark.at(x + 1, y));
    });
    for_each_inner([&](int x, int y) {
        mark.at(x, y) = middle * across.at(x, y) + beside * (across.at(x, y - 1) + across.at(x, y + 1));
    });
    return mark;
}

InkMap ink_map_of(const CellPatch& mark) {
    InkMap map{};
    for_each_inner([&](int x, int y) { map[y * map_side + x] = contrast_of(mark.at(x, y)); });
    const float noise = noise_share * *std::max_element(map.begin(), map.end());
    for (float& ink : map) ink = std::max(0.0F, ink - noise);
    return map;
}

float interpolate(const InkMap& map, float x, float y) {
    if (x < 0 || y < 0 || x >= map_side - 1 || y >= map_side - 1) return 0;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const float* corner = &map[row * map_side + column];
    const float right = x - static_cast<float>(column);
    const float upper = corner[0] + right * (corner[1] - corner[0]);
    const float lower = corner[map_side] + right * (corner[map_side + 1] - corner[map_side]);
    return upper + (y - static_cast<float>(row)) * (lower - upper);
}

void trace_shape(const InkMap& map, cv::Point2f centre, CellFeatures& features) {
    constexpr int side = CellFeatures::shape_side;
    const float step = shape_span * features.mark_size / side;
    const cv::Point2f corner = centre - cv::Point2f(step, step) * ((side - 1) / 2.0F);
    auto& shape = features.shape;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            shape[y * side + x] = interpolate(map, corner.x + static_cast<float>(x) * step,
                                              corner.y + static_cast<float>(y) * step);
        }
    }
    const float mean = std::reduce(shape.begin(), shape.end()) / static_cast<float>(shape.size());
    for (float& ink : shape) ink -= mean;
    const float length = std::sqrt(std::transform_reduce(shape.begin(), shape.end(), shape.begin(), 0.0F));
    if (length > 0) {
        for (float& ink : shape) ink /= length;
    }
}

}  // namespace

void measure_mark(const CellPatch& sample, CellFeatures& features) {
    const CellPatch mark = smoothed_mark(sample, features.face);
    const InkMap map = ink_map_of(mark);
    float mass = 0;
    float second_moment = 0;
    float strength = 0;
    float ink_length = 0;
    cv::Point2f centre;
    Bgr ink;
    for_each_inner([&](int x, int y) {
        const float weight = map[y * map_side + x];
        const cv::Point2f place(static_cast<float>(x), static_cast<float>(y));
        mass += weight;
        centre += weight * place;
        second_moment += weight * place.dot(place);
        ink += weight * mark.at(x, y);
        ink_length += weight * length_of(mark.at(x, y));
        strength += weight * contrast_of(mark.at(x, y));
    });
    if (mass < 1) return;
    centre /= mass;
    features.hue = ink * (1 / ink_length);
    features.strength = strength / mass;
    features.mark_size = std::sqrt(std::max(1.0F, second_moment / mass - centre.dot(centre)));
    trace_shape(map, centre, features);
}

}  // namespace gridpilot
