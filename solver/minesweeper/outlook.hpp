#pragma once

#include <array>
#include <span>

#include "solver/minesweeper/future_tosses.hpp"

namespace gridpilot::minesweeper {

/// A position boiled down to what bears on the chance of winning it.
struct Outlook {
    static constexpr int feature_count = 48;

    std::array<float, feature_count> features{};  ///< Each from 0 to about 1.
    float toss_survival = 1;                      ///< The chance of losing no future coin toss.
};

Outlook outlook_of(const Field& field, const Census& census, std::span<const FutureToss> tosses);

}  // namespace gridpilot::minesweeper
