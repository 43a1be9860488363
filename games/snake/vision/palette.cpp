#include "games/snake/vision/palette.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "vision/main_colours.hpp"

namespace gridpilot::snake {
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

void add_swatches(const Look& look, Material material, std::vector<Swatch>& swatches) {
    for (const Colour colour : colours_in(look)) {
        const auto taken = std::ranges::find_if(swatches, [&](const Swatch& swatch) {
            return swatch.material != material && colour_distance(swatch.colour, colour) < usual_allowance;
        });
        if (taken == swatches.end()) {
            swatches.push_back({material, colour});
        } else if (material == Material::head && taken->material == Material::body) {
            // What is drawn on a head of the body's colour marks it, but is no sign of a snake by itself.
            material = Material::eye;
        }
    }
}

/// Shades of one material run into each other, and anything may have a soft edge against the ground.
bool can_blend(Material a, Material b) {
    const auto is_crisp = [](Material material) {
        return material == Material::wall || material == Material::eye;
    };
    return a == b || (a == Material::ground && !is_crisp(b)) || (b == Material::ground && !is_crisp(a));
}

}  // namespace

std::vector<Swatch> swatches_of(const Profile& profile) {
    constexpr std::array<std::pair<Cell, Material>, 5> materials{{{Cell::empty, Material::ground},
                                                                  {Cell::body, Material::body},
                                                                  {Cell::head, Material::head},
                                                                  {Cell::food, Material::food},
                                                                  {Cell::wall, Material::wall}}};
    std::vector<Swatch> swatches;
    for (const auto& [cell, material] : materials) {
        for (const Look& look : profile.looks) {
            if (look.cell == cell) add_swatches(look, material, swatches);
        }
    }
    return swatches;
}

Palette::Palette(std::vector<Swatch> swatches, double tolerance, const Gain& gain)
    : swatches_(std::move(swatches)),
      allowance_(usual_allowance * static_cast<float>(tolerance)),
      gain_(gain),
      known_(std::size_t{1} << 15) {}

Palette::Label Palette::classify(int bin) const {
    const auto level = [&](int channel) {
        return static_cast<float>((bin >> (10 - 5 * channel) & 31) * 8 + 4) * gain_[channel];
    };
    const cv::Vec3f colour(level(0), level(1), level(2));

    Label best;
    float least = allowance_ * allowance_;
    const auto offer = [&](const cv::Vec3f& candidate, Label label) {
        const float squared = (colour - candidate).dot(colour - candidate);
        if (squared >= least) return;
        least = squared;
        best = label;
    };
    for (const Swatch& swatch : swatches_) offer(bgr_of(swatch.colour), {swatch.material});
    if (best.material != Material::other) return best;

    for (auto from = swatches_.begin(); from != swatches_.end(); ++from) {
        for (auto to = from + 1; to != swatches_.end(); ++to) {
            if (!can_blend(from->material, to->material) || from->colour == to->colour) continue;
            const cv::Vec3f start = bgr_of(from->colour);
            const cv::Vec3f line = bgr_of(to->colour) - start;
            const float along = std::clamp((colour - start).dot(line) / line.dot(line), 0.F, 1.F);
            offer(start + along * line,
                  {along < 0.5F ? from->material : to->material, from->material != to->material});
        }
    }
    return best;
}

}  // namespace gridpilot::snake
