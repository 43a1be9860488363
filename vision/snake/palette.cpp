#include "vision/snake/palette.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "vision/snake/main_colours.hpp"

namespace gridpilot {
namespace {

/// How far in RGB a pixel may be from a swatch.
constexpr float usual_allowance = 22;
constexpr double least_share_of_tile = 0.04;

/// The face first, then the ink; an empty cell's stripes count too.
std::vector<Colour> colours_in(const Look& look) {
    std::vector<Colour> colours;
    if (!look.figure) {
        for (const ColourShare& main : main_colours(look.tile, least_share_of_tile))
            colours.push_back(main.colour);
        return colours;
    }
    colours.push_back(look.figure->face);
    if (look.figure->ink) colours.push_back(*look.figure->ink);
    for (const Stripe& stripe : look.figure->stripes) colours.push_back(stripe.colour);
    return colours;
}

void add_swatches(const Look& look, Paint paint, std::vector<Swatch>& swatches) {
    for (const Colour colour : colours_in(look)) {
        const auto taken = std::ranges::find_if(swatches, [&](const Swatch& swatch) {
            return swatch.paint != paint && colour_distance(swatch.colour, colour) < usual_allowance;
        });
        if (taken == swatches.end()) swatches.push_back({paint, colour});
        // What is drawn on a head, rather than on the ground, marks it but is no sign of a snake by itself.
        if (paint == Paint::head && (taken == swatches.end() || taken->paint == Paint::body))
            paint = Paint::eye;
    }
}

cv::Vec3f bgr_of(Colour colour) {
    return cv::Vec3b(colour.blue, colour.green, colour.red);
}

/// Shades of one paint run into each other, and anything may have a soft edge against the ground.
bool can_blend(Paint a, Paint b) {
    const auto is_crisp = [](Paint paint) { return paint == Paint::wall || paint == Paint::eye; };
    return a == b || (a == Paint::ground && !is_crisp(b)) || (b == Paint::ground && !is_crisp(a));
}

}  // namespace

std::vector<Swatch> swatches_of(const Profile& profile) {
    constexpr std::array<std::pair<Cell, Paint>, 5> paints{{{Cell::empty, Paint::ground},
                                                            {Cell::body, Paint::body},
                                                            {Cell::head, Paint::head},
                                                            {Cell::food, Paint::food},
                                                            {Cell::wall, Paint::wall}}};
    std::vector<Swatch> swatches;
    for (const auto& [cell, paint] : paints) {
        for (const Look& look : profile.looks) {
            if (look.cell == cell) add_swatches(look, paint, swatches);
        }
    }
    return swatches;
}

Palette::Palette(std::vector<Swatch> swatches, double tolerance, const std::array<float, 3>& gain)
    : swatches_(std::move(swatches)),
      allowance_(usual_allowance * static_cast<float>(tolerance)),
      gain_(gain),
      known_(std::size_t{1} << 15) {}

Palette::Verdict Palette::judge(int bin) const {
    const auto level = [&](int channel) {
        return static_cast<float>((bin >> (10 - 5 * channel) & 31) * 8 + 4) * gain_[channel];
    };
    const cv::Vec3f colour(level(0), level(1), level(2));

    Verdict best;
    float least = allowance_ * allowance_;
    const auto offer = [&](const cv::Vec3f& candidate, Verdict verdict) {
        const float squared = (colour - candidate).dot(colour - candidate);
        if (squared >= least) return;
        least = squared;
        best = verdict;
    };
    for (const Swatch& swatch : swatches_) offer(bgr_of(swatch.colour), {swatch.paint});
    if (best.paint != Paint::other) return best;

    for (auto from = swatches_.begin(); from != swatches_.end(); ++from) {
        for (auto to = from + 1; to != swatches_.end(); ++to) {
            if (!can_blend(from->paint, to->paint) || from->colour == to->colour) continue;
            const cv::Vec3f start = bgr_of(from->colour);
            const cv::Vec3f line = bgr_of(to->colour) - start;
            const float along = std::clamp((colour - start).dot(line) / line.dot(line), 0.F, 1.F);
            offer(start + along * line, {along < 0.5F ? from->paint : to->paint, from->paint != to->paint});
        }
    }
    return best;
}

}  // namespace gridpilot
