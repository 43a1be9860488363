#include "solver/snake/weights.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <initializer_list>

namespace gridpilot::snake {
namespace {

/// An untidy move costs later paths a detour, and detours grow with the board.
float side_scale(int cells) {
    constexpr float fitted_side = 30;
    constexpr float least = 0.5F;
    constexpr float most = 1.5F;
    return std::clamp(std::sqrt(static_cast<float>(cells)) / fitted_side, least, most);
}

}  // namespace

Weights Tuning::weights_for(int length, int cells) const {
    assert(length >= 1 && length <= cells);
    const bool early = 2 * length < cells;
    const Weights& from = early ? empty : half;
    const Weights& to = early ? half : full;
    const float share = static_cast<float>(2 * length - (early ? 0 : cells)) / static_cast<float>(cells);
    const auto blend = [&](float Weights::*weight) {
        return from.*weight + share * (to.*weight - from.*weight);
    };

    Weights weights{.next_meal = blend(&Weights::next_meal)};
    for (const auto weight :
         {&Weights::beside_wall, &Weights::beside_tail, &Weights::beside_waist, &Weights::beside_neck,
          &Weights::beside_path, &Weights::new_block, &Weights::new_junction})
        weights.*weight = side_scale(cells) * blend(weight);
    return weights;
}

int Tuning::slack_for(int cells) const {
    return static_cast<int>(side_scale(cells) * static_cast<float>(slack));
}

}  // namespace gridpilot::snake
