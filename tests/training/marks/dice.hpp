#pragma once

#include <opencv2/core.hpp>
#include <vector>

#include "vision/cell_patch.hpp"

namespace gridpilot::training {

/// The random choices that drawing a cell takes.
struct Dice {
    cv::RNG& random;

    bool chance(double share) { return random.uniform(0.0, 1.0) < share; }
    float between(double low, double high) { return static_cast<float>(random.uniform(low, high)); }
    int below(int count) { return random.uniform(0, count); }

    template <typename Item>
    const Item& one_of(const std::vector<Item>& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    Bgr colour() {
        const Bgr any{between(0, 255), between(0, 255), between(0, 255)};
        if (chance(0.3)) return any;
        const Bgr grey = Bgr::all(between(0, 255));
        if (chance(0.4)) return grey;
        if (chance(0.7)) return grey + (any - grey) * between(0, 0.5);
        return Bgr{chance(0.5) ? 1.0F : 0, chance(0.5) ? 1.0F : 0, chance(0.5) ? 1.0F : 0} *
               between(110, 255);
    }

    /// One that shows on a ground.
    Bgr colour_on(const Bgr& ground) {
        const float least = chance(0.15) ? 25 : 55;
        while (true) {
            const Bgr ink = colour();
            if (contrast_of(ink - ground) > least) return ink;
        }
    }
};

}  // namespace gridpilot::training
