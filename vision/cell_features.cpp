#include "vision/cell_features.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridpilot {
namespace {

// What scaling by 80% and JPEG at quality 60 do to a cell, with a little to spare.
constexpr float face_allowance = 20;         // Levels of brightness.
constexpr float rim_allowance = 13;          // Levels, and...
constexpr float rim_share_allowance = 0.5F;  // ...this share of the rim's own contrast.
constexpr float hue_allowance = 0.33F;       // Radians between two inks.
constexpr float strength_allowance = 0.75F;  // The logarithm of a ratio.
constexpr float size_allowance = 0.4F;       // Likewise.
constexpr float shape_allowance = 0.4F;      // Between unit vectors: a correlation of 0.92.

/// Ink up to the first strength is noise, with no hue or shape to compare; from the second it is a mark.
constexpr float faint_ink = 7;
constexpr float plain_ink = 18;
constexpr float presence_weight = 2.5F;

float squared(float value) {
    return value * value;
}

/// From 0 for a blank face to 1 for a plain mark.
float markedness_of(const CellFeatures& features, const Tolerance& tolerance = {}) {
    return std::clamp(
        (features.strength / static_cast<float>(tolerance.ink) - faint_ink) / (plain_ink - faint_ink), 0.0F,
        1.0F);
}

/// The three rings of pixels round the mark, in pairs, so that a dithered face comes out as its mixture.
std::array<Bgr, 66> ring_of(const CellPatch& sample) {
    std::array<Bgr, 66> ring;
    std::size_t count = 0;
    for (int near = 1; near <= 3; ++near) {
        const int far = CellPatch::side - 1 - near;
        for (int along = near; along < far; along += 2) {
            ring[count++] = sample.at(along, near) + sample.at(along + 1, near);
            ring[count++] = sample.at(along, far) + sample.at(along + 1, far);
            if (along + 2 >= far) continue;
            ring[count++] = sample.at(near, along + 1) + sample.at(near, along + 2);
            ring[count++] = sample.at(far, along + 1) + sample.at(far, along + 2);
        }
    }
    for (Bgr& pair : ring) pair *= 0.5F;
    return ring;
}

/// The median colour round the mark, which both the mark and the rim may reach into.
Bgr face_of(const CellPatch& sample) {
    const auto ring = ring_of(sample);
    Bgr face;
    std::array<float, ring.size()> levels{};
    for (int channel = 0; channel < 3; ++channel) {
        std::transform(ring.begin(), ring.end(), levels.begin(),
                       [&](const Bgr& pair) { return pair[channel]; });
        std::nth_element(levels.begin(), levels.begin() + levels.size() / 2, levels.end());
        face[channel] = levels[levels.size() / 2];
    }
    return face;
}

std::array<Bgr, 4> rim_of(const CellPatch& sample, const Bgr& face) {
    // The outermost pixels count for less, as they are the first to show a neighbour.
    constexpr std::array<float, 3> weights{0.3F, 0.5F, 0.2F};
    constexpr int corner = 3;
    constexpr int last = CellPatch::side - 1;
    std::array<Bgr, 4> rim;
    for (int along = corner; along <= last - corner; ++along) {
        for (int depth = 0; depth < corner; ++depth) {
            rim[0] += weights[depth] * sample.at(depth, along);
            rim[1] += weights[depth] * sample.at(along, depth);
            rim[2] += weights[depth] * sample.at(last - depth, along);
            rim[3] += weights[depth] * sample.at(along, last - depth);
        }
    }
    for (Bgr& side : rim) side = side * (1.0F / (CellPatch::side - 2 * corner)) - face;
    return rim;
}

float rim_difference(const CellFeatures& cell, const CellFeatures& look) {
    // A shifted palette moves rim and face together; a large mark upsets only the face.
    float error = 0;
    float error_with_face = 0;
    float contrast = 0;
    for (std::size_t side = 0; side < cell.rim.size(); ++side) {
        error += squared(contrast_of(cell.rim[side] - look.rim[side]));
        error_with_face += squared(contrast_of(cell.rim[side] + cell.face - look.rim[side] - look.face));
        contrast += squared(contrast_of(look.rim[side]));
    }
    return std::sqrt(std::min(error, error_with_face) / 4) /
           (rim_allowance + rim_share_allowance * std::sqrt(contrast / 4));
}

/// With any shape allowed, a mark may be as thin as a hairline.
float strength_difference(float cell, float look, bool any_shape) {
    constexpr float thinnest = 0.5F;
    const float expected = any_shape ? std::clamp(cell, thinnest * look, look) : look;
    return std::log((cell + faint_ink) / (expected + faint_ink)) / strength_allowance;
}

float hue_difference(const CellFeatures& cell, const CellFeatures& look) {
    return length_of(cell.hue - look.hue) / hue_allowance;
}

float shape_difference(const CellFeatures& cell, const CellFeatures& look) {
    const float correlation =
        std::transform_reduce(cell.shape.begin(), cell.shape.end(), look.shape.begin(), 0.0F);
    return std::sqrt(std::max(0.0F, 2 * (1 - correlation)) / squared(shape_allowance) +
                     squared(std::log(cell.mark_size / look.mark_size) / size_allowance));
}

}  // namespace

CellFeatures features_of(const CellPatch& sample) {
    CellFeatures features;
    features.face = face_of(sample);
    features.rim = rim_of(sample, features.face);
    measure_mark(sample, features);
    return features;
}

bool has_mark(const CellFeatures& features) {
    return markedness_of(features) > 0.5F;
}

CellFeatures with_gain(CellFeatures features, const Gain& gain) {
    const Bgr factors(gain.data());
    features.face = features.face.mul(factors);
    if (const Bgr hue = features.hue.mul(factors); length_of(hue) > 0) {
        features.strength *= contrast_of(hue) / contrast_of(features.hue);
        features.hue = hue * (length_of(features.hue) / length_of(hue));
    }
    for (Bgr& side : features.rim) side = side.mul(factors);
    return features;
}

float Difference::total() const {
    return std::sqrt(squared(face) + squared(rim) + squared(ink) + squared(shape));
}

float face_distance(const CellFeatures& cell, const CellFeatures& look, const Tolerance& tolerance) {
    // JPEG keeps the hue of a whole face better than that of a thin stroke.
    constexpr float hue_weight = 0.5F;
    constexpr float mark_spill = 0.15F;
    // Blur spreads a strong mark over the face.
    const float allowance = face_allowance + mark_spill * std::min(cell.strength, look.strength);
    return contrast_of(cell.face - look.face, hue_weight) / allowance / static_cast<float>(tolerance.face);
}

Difference difference(const CellFeatures& cell, const CellFeatures& look, const Tolerance& tolerance) {
    const bool any_shape = cell.any_shape || look.any_shape;
    const float both_marked = std::min(markedness_of(cell, tolerance), markedness_of(look, tolerance));
    // However lax the tolerance, a plain mark is never blank.
    const float presence =
        presence_weight * squared(markedness_of(cell, tolerance) - markedness_of(look, tolerance));
    const float strength = strength_difference(cell.strength, look.strength, any_shape);
    const float hue = both_marked > 0 ? both_marked * hue_difference(cell, look) : 0;
    const float shape = both_marked > 0 && !any_shape ? both_marked * shape_difference(cell, look) : 0;
    return {
        .face = face_distance(cell, look, tolerance),
        .rim = rim_difference(cell, look) / static_cast<float>(tolerance.rim),
        .ink = std::max(presence,
                        std::sqrt(squared(strength) + squared(hue)) / static_cast<float>(tolerance.ink)),
        .shape = shape / static_cast<float>(tolerance.shape),
    };
}

}  // namespace gridpilot
