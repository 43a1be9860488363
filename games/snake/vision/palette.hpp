#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "profiles/profile.hpp"
#include "vision/figure.hpp"

namespace gridpilot::snake {

/// What a pixel on a snake's board shows. `head` and `eye` are colours that the body does not have.
enum class Material : std::uint8_t { other, ground, body, head, eye, food, wall };

constexpr bool is_snake(Material material) {
    return material == Material::body || material == Material::head;
}

struct Swatch {
    Material material = Material::other;
    Colour colour;
};

/// The colours of a snake profile's looks, the ground's first.
std::vector<Swatch> swatches_of(const Profile& profile);

/// Tells pixels apart by colour alone. It remembers its answers, so use one per thread.
class Palette {
public:
    struct Label {
        Material material = Material::other;
        bool blended = false;  ///< It lies between two materials, as on a soft edge, and nearer to this one.
    };

    /// `tolerance` is a multiple of the usual allowance, and `gain` is as in `Lighting`.
    explicit Palette(std::vector<Swatch> swatches, double tolerance = 1, const Gain& gain = {1, 1, 1});

    [[nodiscard]] Label of(const cv::Vec4b& pixel) const {
        const int bin = (pixel[0] >> 3) << 10 | (pixel[1] >> 3) << 5 | pixel[2] >> 3;
        if (!known_[bin]) known_[bin] = classify(bin);
        return *known_[bin];
    }

    /// `other` for a blend.
    [[nodiscard]] Material pure(const cv::Vec4b& pixel) const {
        const Label label = of(pixel);
        return label.blended ? Material::other : label.material;
    }

private:
    [[nodiscard]] Label classify(int bin) const;

    std::vector<Swatch> swatches_;
    float allowance_;
    Gain gain_;
    mutable std::vector<std::optional<Label>> known_;  ///< By the top five bits of each channel.
};

}  // namespace gridpilot::snake
