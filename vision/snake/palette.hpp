#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "profiles/profile.hpp"

namespace gridpilot {

/// What a pixel on a snake's board shows. `head` and `eye` are colours that the body does not have.
enum class Paint : std::uint8_t { other, ground, body, head, eye, food, wall };

constexpr bool is_snake(Paint paint) {
    return paint == Paint::body || paint == Paint::head;
}

struct Swatch {
    Paint paint = Paint::other;
    Colour colour;
};

/// The colours of a snake profile's looks, the ground's first.
std::vector<Swatch> swatches_of(const Profile& profile);

/// Tells pixels apart by colour alone. It remembers its answers, so use one per thread.
class Palette {
public:
    struct Verdict {
        Paint paint = Paint::other;
        bool blended = false;  ///< It lies between two paints, as on a soft edge, and nearer to this one.
    };

    /// `tolerance` is a multiple of the usual allowance, and `gain` is as in `Lighting`.
    explicit Palette(std::vector<Swatch> swatches, double tolerance = 1,
                     const std::array<float, 3>& gain = {1, 1, 1});

    [[nodiscard]] Verdict of(const cv::Vec4b& pixel) const {
        const int bin = (pixel[0] >> 3) << 10 | (pixel[1] >> 3) << 5 | pixel[2] >> 3;
        if (!known_[bin]) known_[bin] = judge(bin);
        return *known_[bin];
    }

    /// `other` for a blend.
    [[nodiscard]] Paint pure(const cv::Vec4b& pixel) const {
        const Verdict verdict = of(pixel);
        return verdict.blended ? Paint::other : verdict.paint;
    }

private:
    [[nodiscard]] Verdict judge(int bin) const;

    std::vector<Swatch> swatches_;
    float allowance_;
    std::array<float, 3> gain_;
    mutable std::vector<std::optional<Verdict>> known_;  ///< By the top five bits of each channel.
};

}  // namespace gridpilot
