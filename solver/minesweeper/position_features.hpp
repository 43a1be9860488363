#pragma once

#include <array>
#include <span>

#include "solver/minesweeper/fifty_fifties.hpp"

namespace gridpilot::minesweeper {

/// The win model's inputs for one position.
struct PositionFeatures {
    static constexpr int feature_count = 58;

    std::array<float, feature_count> values{};  ///< Each from 0 to about 1.
    float fifty_fifty_survival = 1;             ///< The chance of losing no potential 50/50.
};

PositionFeatures features_of(const KnownBoard& known, const LayoutCount& counts,
                             std::span<const PotentialFiftyFifty> fifty_fifties);

}  // namespace gridpilot::minesweeper
