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
    const int spans = static_cast<int>(by_fill.size()) - 1;
    const int span = std::min(spans * length / cells, spans - 1);
    const float share = static_cast<float>(spans * length - span * cells) / static_cast<float>(cells);
    const Weights& from = by_fill[span];
    const Weights& to = by_fill[span + 1];
    const auto blend = [share](float first, float second) { return first + share * (second - first); };

    Weights weights;
    for (const auto weight : {&Weights::next_meal, &Weights::long_wait, &Weights::cut_off})
        weights.*weight = blend(from.*weight, to.*weight);
    const float scale = side_scale(cells);
    for (const auto weight : {&Weights::beside_wall, &Weights::beside_path, &Weights::new_block,
                              &Weights::new_junction, &Weights::off_centre, &Weights::move, &Weights::slack})
        weights.*weight = scale * blend(from.*weight, to.*weight);
    for (const auto body : {&Weights::beside_body, &Weights::near_body}) {
        for (const auto part : {&AlongBody::tail, &AlongBody::waist, &AlongBody::neck})
            weights.*body.*part = scale * blend(from.*body.*part, to.*body.*part);
    }
    return weights;
}

}  // namespace gridpilot::snake
