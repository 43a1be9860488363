#include "vision/classifier.hpp"

#include <algorithm>
#include <cmath>

#include "vision/figure.hpp"

namespace gridpilot {
namespace {

constexpr float out_of_reach = 1000;

/// The nearest look of any other kind must be further than this. A near-perfect match needs little room.
float margin_over(float distance) {
    return std::sqrt(1.25F * distance * distance + 0.015F);
}

}  // namespace

Classifier::Classifier(const Profile& profile, const Lighting& lighting)
    : tolerance_(profile.tolerance), gain_(lighting.gain) {
    for (const Look& look : profile.looks) {
        looks_.push_back(
            appearance_of(blurred(sample_look(look, profile.inset), lighting.blur, lighting.colour_blur)));
        looks_.back().any_shape = look.figure && look.figure->ink && look.figure->shape.empty();
        kinds_.push_back(look.cell);
    }
}

Match Classifier::classify(const Appearance& cell) const {
    const Appearance corrected = with_gain(cell, gain_);
    Match best{.distance = out_of_reach};
    float runner_up = out_of_reach;
    for (std::size_t look = 0; look < looks_.size(); ++look) {
        if (face_distance(corrected, looks_[look], tolerance_) > margin_over(best.distance)) continue;
        const float apart = distance(corrected, looks_[look], tolerance_);
        if (kinds_[look] != best.nearest) runner_up = std::min(runner_up, std::max(apart, best.distance));
        if (apart < best.distance) best = {.nearest = kinds_[look], .distance = apart, .look = look};
    }
    if (best.distance <= 1 && runner_up > margin_over(best.distance)) best.cell = best.nearest;
    return best;
}

}  // namespace gridpilot
