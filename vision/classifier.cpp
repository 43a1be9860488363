#include "vision/classifier.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "vision/figure.hpp"
#include "vision/pointer.hpp"

namespace gridpilot {
namespace {

constexpr float out_of_reach = 1000;
/// In levels: what a mark adds to the strength of a blank cell, at the least.
constexpr float faintest_mark = 6;

/// The nearest look of any other kind must be further than this, however alike the two looks are.
float margin_over(float distance) {
    return std::sqrt(1.2F * distance * distance + 0.015F);
}

/// Whether a cell, projected on the line between two looks, falls well on the side of the nearer one. Noise
/// that is equally far from both cancels out.
bool is_clearly_nearer(float to_nearer, float to_other, float between) {
    constexpr float least_lean = 0.3F;
    constexpr float plainly_apart = 1.3F;
    return to_other * to_other - to_nearer * to_nearer >
           least_lean * std::pow(std::min(between, plainly_apart), 2.0F);
}

/// Whether a look is one of another kind with a little added: a faint digit on a blank face, or a small
/// question mark beside a flag. JPEG's ringing or a pointer adds as much, and does not cancel out as noise
/// does.
bool has_plainer_twin(const Match& match, const std::vector<CellFeatures>& looks,
                      const std::vector<Cell>& kinds, const Tolerance& tolerance) {
    constexpr float twins = 0.65F;
    constexpr float most_growth = 1.13F;
    const CellFeatures& look = looks[match.look];
    const auto is_plainer = [&](const CellFeatures& other) {
        if (!has_mark(look)) return look.strength > other.strength + faintest_mark;
        return has_mark(other) && look.mark_size > other.mark_size &&
               look.mark_size < most_growth * other.mark_size && distance(look, other, tolerance) < twins;
    };
    for (std::size_t other = 0; other < looks.size(); ++other) {
        if (kinds[other] != match.nearest && is_plainer(looks[other])) return true;
    }
    return false;
}

/// A profile that has learnt only one of a game's lookalikes has no other to compare it with, so it needs a
/// close match.
bool may_be_unlearnt_lookalike(const Match& match, std::span<const Cell> lookalikes,
                               const std::vector<Cell>& kinds) {
    constexpr float close = 0.45F;
    if (match.distance <= close || std::ranges::count(lookalikes, match.nearest) == 0) return false;
    return std::ranges::any_of(lookalikes, [&](Cell other) { return std::ranges::count(kinds, other) == 0; });
}

}  // namespace

Classifier::Classifier(const Profile& profile, const Lighting& lighting)
    : lookalikes_(profile.game.lookalikes), tolerance_(profile.tolerance), gain_(lighting.gain) {
    for (const Look& look : profile.looks) {
        const CellPatch& sample = samples_.emplace_back(sample_look(look, profile.inset));
        looks_.push_back(features_of(blurred(sample, lighting.blur, lighting.colour_blur)));
        looks_.back().any_shape = look.figure && look.figure->ink && look.figure->shape.empty();
        kinds_.push_back(look.cell);
    }
}

Match Classifier::classify(const CellFeatures& cell) const {
    const CellFeatures corrected = with_gain(cell, gain_);
    Match best{.distance = out_of_reach};
    Match runner_up = best;
    for (std::size_t look = 0; look < looks_.size(); ++look) {
        if (face_distance(corrected, looks_[look], tolerance_) >
            std::min(runner_up.distance, best.distance + 1))
            continue;
        const Match match{
            .nearest = kinds_[look], .distance = distance(corrected, looks_[look], tolerance_), .look = look};
        if (match.distance < best.distance) {
            if (match.nearest != best.nearest) runner_up = best;
            best = match;
        } else if (match.nearest != best.nearest && match.distance < runner_up.distance) {
            runner_up = match;
        }
    }
    if (best.distance > 1 || may_be_unlearnt_lookalike(best, lookalikes_, kinds_) ||
        runner_up.distance <= margin_over(best.distance))
        return best;
    constexpr float wide_margin = 1.56F;
    if (is_clearly_nearer(best.distance, runner_up.distance,
                          distance(looks_[best.look], looks_[runner_up.look], tolerance_)) &&
        (runner_up.distance > wide_margin * best.distance ||
         !has_plainer_twin(best, looks_, kinds_, tolerance_))) {
        best.cell = best.nearest;
    }
    return best;
}

// A pointer can turn one look into a loose match for another, or into a close one for its twin.
Match Classifier::classify(const cv::Mat& image, const cv::Rect2d& box) const {
    constexpr float close = 0.6F;
    Match match = classify_nudged(image, box);
    if (match.cell == Cell::unknown) return match;
    const bool in_doubt = match.distance > close || has_plainer_twin(match, looks_, kinds_, tolerance_);
    if (in_doubt && shows_pointer(image, box) && !may_pass_for_pointer(samples_[match.look]))
        match.cell = Cell::unknown;
    return match;
}

Match Classifier::classify_nudged(const cv::Mat& image, const cv::Rect2d& box) const {
    constexpr double nudge = 0.04;
    constexpr float near_enough_when_nudged = 0.9F;
    const CellFeatures centred = features_of(sample_box(image, box));
    const Match first = classify(centred);
    if (first.cell != Cell::unknown || first.distance > 2) return first;

    const CellFeatures corrected = with_gain(centred, gain_);
    const bool rivalled_by_mark = std::ranges::any_of(looks_, [&](const CellFeatures& look) {
        return has_mark(look) && distance(corrected, look, tolerance_) < 1.3F * first.distance;
    });
    std::optional<Match> second;
    for (const auto [x, y] : points_in({3, 3})) {
        const cv::Point2d by((x - 1) * nudge * box.width, (y - 1) * nudge * box.height);
        const Match match = classify(features_of(sample_box(image, box + by)));
        if (match.cell == Cell::unknown || match.distance > near_enough_when_nudged) continue;
        // Blank cells differ only at the rim, where a nudge could turn one kind into another.
        if (match.cell != first.nearest && !has_mark(centred)) return first;
        // Nor may a nudge wipe out a faint mark, by moving it to where marks count for less, or find a small
        // one.
        if (centred.strength > looks_[match.look].strength + faintest_mark && !has_mark(looks_[match.look]) &&
            rivalled_by_mark)
            return first;
        if (has_plainer_twin(match, looks_, kinds_, tolerance_)) return first;
        if (second && second->cell != match.cell) return first;
        second = match;
    }
    return second.value_or(first);
}

}  // namespace gridpilot
