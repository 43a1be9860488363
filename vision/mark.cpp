#include "vision/mark.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridpilot {
namespace {

constexpr int map_side = Sample::side;

/// How much each of a sample's pixels belongs to the mark.
using InkMap = std::array<float, std::size_t{map_side} * map_side>;

/// Fades out toward the rim, where bevels and shadows would pass for ink.
constexpr std::array<float, map_side> mark_window{0, 0, 0.1F, 0.7F, 1, 1, 1, 1, 1, 1, 1, 1, 0.7F, 0.1F, 0, 0};

/// Ink fainter than this share of the strongest is noise, and would drag the centre and size about.
constexpr float noise_share = 0.2F;

/// The shape spans this many times the mark's radius of gyration.
constexpr float shape_span = 3.6F;

InkMap smoothed(const InkMap& map) {
    constexpr float beside = 0.2F;
    InkMap across{};
    InkMap result{};
    // The window leaves the outer ring blank, so neighbours may run over a row's end.
    for (std::size_t i = 1; i + 1 < map.size(); ++i) {
        across[i] = (1 - 2 * beside) * map[i] + beside * (map[i - 1] + map[i + 1]);
    }
    for (std::size_t i = map_side; i + map_side < map.size(); ++i) {
        result[i] = (1 - 2 * beside) * across[i] + beside * (across[i - map_side] + across[i + map_side]);
    }
    return result;
}

InkMap ink_map_of(const Sample& sample, const Shade& face) {
    InkMap map{};
    for (int y = 2; y < map_side - 2; ++y) {
        for (int x = 2; x < map_side - 2; ++x) {
            map[y * map_side + x] = mark_window[x] * mark_window[y] * contrast_of(sample.at(x, y) - face);
        }
    }
    map = smoothed(map);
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

void trace_shape(const InkMap& map, cv::Point2f centre, Appearance& appearance) {
    constexpr int side = Appearance::shape_side;
    const float step = shape_span * appearance.mark_size / side;
    const cv::Point2f corner = centre - cv::Point2f(step, step) * ((side - 1) / 2.0F);
    auto& shape = appearance.shape;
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

float contrast_of(const Shade& difference) {
    constexpr float hue_weight = 0.3F;
    const float luma = luma_of(difference);
    const float blue = hue_weight * (difference[0] - luma);
    const float red = hue_weight * (difference[2] - luma);
    return std::sqrt(luma * luma + blue * blue + red * red);
}

void measure_mark(const Sample& sample, Appearance& appearance) {
    const InkMap map = ink_map_of(sample, appearance.face);
    float mass = 0;
    float second_moment = 0;
    cv::Point2f centre;
    Shade ink;
    for (int y = 1; y < map_side - 1; ++y) {
        for (int x = 1; x < map_side - 1; ++x) {
            const float weight = map[y * map_side + x];
            const cv::Point2f place(static_cast<float>(x), static_cast<float>(y));
            mass += weight;
            centre += weight * place;
            second_moment += weight * place.dot(place);
            ink += weight * mark_window[x] * mark_window[y] * (sample.at(x, y) - appearance.face);
        }
    }
    if (mass < 1) return;
    centre /= mass;
    appearance.ink = ink * (1 / mass);
    appearance.mark_size = std::sqrt(std::max(1.0F, second_moment / mass - centre.dot(centre)));
    trace_shape(map, centre, appearance);
}

}  // namespace gridpilot
