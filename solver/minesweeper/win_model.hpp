#pragma once

#include <algorithm>
#include <array>

#include "solver/minesweeper/position_features.hpp"

namespace gridpilot::minesweeper {

template <std::size_t Inputs, std::size_t Outputs>
struct Layer {
    /// A row for each input, and a last one that is always added.
    std::array<std::array<float, Outputs>, Inputs + 1> weights{};

    /// Each output is summed in the order of the inputs, so vector instructions do not change its rounding.
    [[nodiscard]] std::array<float, Outputs> apply(const std::array<float, Inputs>& inputs) const {
        constexpr std::size_t strip = std::min<std::size_t>(Outputs, 32);  // As many as stay in registers.
        static_assert(Outputs % strip == 0);
        std::array<float, Outputs> sums = weights.back();
        for (std::size_t first = 0; first < Outputs; first += strip) {
            std::array<float, strip> part;
            std::copy_n(sums.begin() + first, strip, part.begin());
            for (std::size_t input = 0; input < Inputs; ++input) {
#pragma GCC unroll 32
                for (std::size_t output = 0; output < strip; ++output)
                    part[output] += inputs[input] * weights[input][first + output];
            }
            std::ranges::copy(part, sums.begin() + first);
        }
        return sums;
    }
};

/// Estimates the chance of winning a position: a small neural network, fitted to the solver's own games.
struct WinModel {
    static constexpr int first_width = 64;
    static constexpr int second_width = 32;

    Layer<PositionFeatures::feature_count, first_width> first;
    Layer<first_width, second_width> second;
    Layer<second_width, 1> last;

    /// Each stage of an estimate, which fitting needs.
    struct Stages {
        std::array<float, first_width> first;
        std::array<float, second_width> second;
        float sum;
        float win_chance;
    };

    [[nodiscard]] Stages run(const PositionFeatures& features) const;
    [[nodiscard]] double win_chance(const PositionFeatures& features) const {
        return run(features).win_chance;
    }
};

const WinModel& fitted_win_model();

}  // namespace gridpilot::minesweeper
